import type { GuestPage } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Choice, ChoiceGroup, Field } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { send } from '../../lib/api.ts';
import { validLink } from '../../lib/field-rules.ts';
import { useEditForm } from '../../lib/use-edit-form.ts';
import { useSaveGuestPageMutation } from './guest-page-api.ts';

const MODES = ['off', 'optional', 'required'] as const;

export function GuestPageForm({
  propertyId,
  settings,
}: {
  propertyId: string;
  settings: GuestPage;
}) {
  const { t } = useTranslation();
  const [save] = useSaveGuestPageMutation();
  const params = { propertyId };
  const form = useEditForm({
    stored: settings,
    toValues: (stored = settings) => ({
      arrivalForm: stored.arrivalForm,
      reviewUrl: stored.reviewUrl,
    }),
    reread: () => send('GET /api/guest-page/:propertyId', { params }),
  });

  const submit = form.handleSave(async ({ changes }) => {
    const { data, error } = await save({ params, body: changes });
    if (!data) return error;
    toast.success(t('common.saved'));
    form.restart(data);
  });

  return (
    <Panel title={t('guestPage.beforeAndAfter')}>
      <Form onSubmit={submit}>
        <ChoiceGroup legend={t('guestPage.form')}>
          <p className="text-sm text-soft">{t('guestPage.form.hint')}</p>
          {MODES.map((mode) => (
            <Choice
              key={mode}
              type="radio"
              value={mode}
              label={t(`guestPage.form.${mode}`)}
              hint={mode === 'required' && t('guestPage.form.required.hint')}
              {...form.field('arrivalForm')}
            />
          ))}
        </ChoiceGroup>
        <Field
          type="url"
          label={t('guestPage.reviewUrl')}
          hint={t('guestPage.reviewUrl.hint')}
          {...form.field('reviewUrl', (typed) => !typed.trim() || validLink(typed))}
        />
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <Button
          type="submit"
          variant="primary"
          className="justify-self-start"
          busy={form.formState.isSubmitting}
        >
          {t('common.save')}
        </Button>
      </Form>
    </Panel>
  );
}
