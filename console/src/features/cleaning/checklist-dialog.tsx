import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ChecklistField } from '../../components/checklist-field.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { PropertyChecklist } from '../../components/property-checklist.tsx';
import { useSetInstructionsMutation } from '../../lib/cleaning.ts';
import { linesOf } from '../../lib/lines.ts';
import { useAllProperties } from '../../lib/queries.ts';
import { report } from '../../lib/report.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';

/** One checklist for many homes. Each home's own is on its page. */
export function ChecklistDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const [propertyIds, setPropertyIds] = useState<string[]>([]);
  const form = useCheckedForm({ checklist: '' });
  const [save] = useSetInstructionsMutation();

  const submit = form.handleSubmit(async ({ checklist }) => {
    if (propertyIds.length === 0)
      return form.setError('root', { message: t('tour.needsProperty') });
    if (
      await report(
        save({ body: { propertyIds, checklist: linesOf(checklist) } }),
        'common.saved',
        'errors.SERVER_ERROR',
      )
    )
      onClose();
  });

  return (
    <Dialog
      title={t('cleaning.setChecklist')}
      description={t('cleaning.setChecklist.hint')}
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <ChecklistField field={(validate) => form.field('checklist', validate)} />
        <PropertyChecklist
          properties={useAllProperties()}
          selected={propertyIds}
          onChange={setPropertyIds}
        />
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
