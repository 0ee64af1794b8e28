import type { Instructions } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { Clock, Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button, ButtonLink } from '../../components/button.tsx';
import { ChecklistField } from '../../components/checklist-field.tsx';
import { TextArea } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { Facts, Panel } from '../../components/panel.tsx';
import { Loaded } from '../../components/states.tsx';
import { send } from '../../lib/api.ts';
import { useHome } from '../../lib/chosen-home.ts';
import { useCleanersAt, useSetInstructionsMutation } from '../../lib/cleaning.ts';
import { useFormat } from '../../lib/format.ts';
import { linesOf } from '../../lib/lines.ts';
import { paths } from '../../lib/paths.ts';
import { useEditForm } from '../../lib/use-edit-form.ts';
import { useDutyQuery, useInstructionsQuery } from './api.ts';

function InstructionsForm({ propertyId, stored }: { propertyId: string; stored: Instructions }) {
  const { t } = useTranslation();
  const [save] = useSetInstructionsMutation();
  const form = useEditForm({
    stored,
    toValues: (from) => ({ note: from?.note ?? '', checklist: from?.checklist.join('\n') ?? '' }),
    reread: () => send('GET /api/cleaning/:propertyId', { params: { propertyId } }),
    keptAs: `cleaning:${propertyId}`,
  });

  const submit = form.handleSave(async ({ values }) => {
    const saved = { note: values.note.trim(), checklist: [...new Set(linesOf(values.checklist))] };
    const { error } = await save({ body: { ...saved, propertyIds: [propertyId] } });
    if (error) return error;
    form.restart(saved);
    toast.success(t('common.saved'));
  });

  return (
    <Form onSubmit={submit}>
      <TextArea
        label={t('cleaning.note')}
        hint={t('cleaning.note.hint')}
        rows={2}
        maxLength={LIMITS.fact}
        {...form.field('note')}
      />
      <ChecklistField field={(validate) => form.field('checklist', validate)} />
      <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
      <Button
        type="submit"
        variant="primary"
        busy={form.formState.isSubmitting}
        className="justify-self-start"
      >
        {t('common.save')}
      </Button>
    </Form>
  );
}

export default function HomeTeam() {
  const { t } = useTranslation();
  const format = useFormat();
  const { _id: propertyId, owner, managers } = useHome();
  const duty = useDutyQuery({ params: { propertyId } }).data;
  const cleaners = useCleanersAt(propertyId).map(({ name }) => name);
  const alerted = duty && [
    format.list(duty.alerted.map(({ name }) => name)) || t('panel.nobody'),
    duty.isGap && t('duty.isGap'),
    duty.heldUntil && t('duty.heldUntil', { time: format.time(duty.heldUntil) }),
  ];

  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <Panel
        title={t('home.tab.team')}
        action={
          <ButtonLink to={paths.duty} icon={Clock}>
            {t('nav.duty')}
          </ButtonLink>
        }
      >
        <Facts
          facts={[
            [t('duty.now'), alerted ? alerted.filter(Boolean).join('\n') : t('common.loading')],
            [t('home.owner'), owner.fullName || owner.username],
            [
              t('managers.title'),
              format.list(managers.map(({ fullName, username }) => fullName || username)) ||
                t('panel.nobody'),
            ],
          ]}
        />
      </Panel>
      <Panel
        title={t('nav.cleaning')}
        action={
          <ButtonLink to={paths.cleaners} icon={Sparkles}>
            {t('cleaning.tab.cleaners')}
          </ButtonLink>
        }
      >
        <p className={cleaners.length > 0 ? '' : 'text-soft'}>
          {format.list(cleaners) || t('cleaners.noneHere')}
        </p>
        <Loaded
          query={useInstructionsQuery({ params: { propertyId } })}
          failed="errors.SERVER_ERROR"
        >
          {(stored) => <InstructionsForm propertyId={propertyId} stored={stored} />}
        </Loaded>
      </Panel>
    </div>
  );
}
