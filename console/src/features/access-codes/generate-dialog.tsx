import type { Property } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../components/dialog.tsx';
import { Choice, ChoiceGroup, Field } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { useGenerateCodeMutation } from '../../lib/access-codes.ts';
import { explain } from '../../lib/explain.ts';
import { isoDate } from '../../lib/format.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';

const TYPES = ['qrcode', 'link'] as const;

interface Props {
  property: Property;
  onGenerated: (id: string) => void;
  onClose: () => void;
}

export function GenerateDialog({ property, onGenerated, onClose }: Props) {
  const { t } = useTranslation();
  const form = useCheckedForm<{ type: (typeof TYPES)[number]; label: string; date: string }>({
    type: 'qrcode',
    label: '',
    date: '',
  });
  const [generate, { error, isLoading }] = useGenerateCodeMutation();
  const type = form.watch('type');
  const timeZone = property.timeZone ?? 'UTC';
  const earliest = isoDate(0, timeZone);
  const latest = type === 'link' ? isoDate(LIMITS.linkMaxDays, timeZone) : undefined;

  function checkDate(date: string): true | string {
    if (date && date < earliest) return t('errors.EXPIRY_IN_PAST');
    return !(latest && date > latest) || t('errors.EXPIRY_TOO_FAR');
  }

  const submit = form.handleSubmit(async ({ date, label }) => {
    const { data } = await generate({
      body: { propertyId: property._id, type, label, expiresAt: date || null },
    });
    if (!data) return;
    onGenerated(data._id);
    onClose();
  });

  return (
    <Dialog title={t('codes.generate')} onClose={onClose}>
      <Form onSubmit={submit}>
        <ChoiceGroup legend={t('codes.type')}>
          {TYPES.map((value) => (
            <Choice
              key={value}
              type="radio"
              value={value}
              label={t(`codes.${value}`)}
              hint={t(`codes.${value}.hint`)}
              {...form.field('type')}
            />
          ))}
        </ChoiceGroup>
        <Field
          label={t('codes.label')}
          placeholder={t('codes.label.example')}
          maxLength={LIMITS.name}
          {...form.field('label')}
        />
        <Field
          label={t('codes.expiry')}
          hint={t(`codes.${type}.expiryHint`)}
          type="date"
          min={earliest}
          max={latest}
          {...form.field('date', checkDate)}
        />
        <Notice tone="bad">{error && explain(error, 'codes.generateFailed')}</Notice>
        <FormActions busy={isLoading} onCancel={onClose} submit={t('codes.submit')} />
      </Form>
    </Dialog>
  );
}
