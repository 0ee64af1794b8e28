import type { Cleaner } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES, type Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Dialog } from '../../components/dialog.tsx';
import { Field, Select } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { HomesField } from '../../components/property-checklist.tsx';
import { send } from '../../lib/api.ts';
import { required } from '../../lib/field-rules.ts';
import { useAllProperties } from '../../lib/queries.ts';
import { picked, useEditForm } from '../../lib/use-edit-form.ts';
import { useAddCleanerMutation, useEditCleanerMutation } from './api.ts';

export function CleanerDialog({ cleaner, onClose }: { cleaner?: Cleaner; onClose: () => void }) {
  const { t } = useTranslation();
  const properties = useAllProperties();
  const [add] = useAddCleanerMutation();
  const [edit] = useEditCleanerMutation();
  const form = useEditForm({
    stored: cleaner,
    toValues: (stored) => ({
      name: stored?.name ?? '',
      language: (stored?.language ?? '') as Language | '',
      propertyIds:
        stored?.propertyIds ?? (properties.length === 1 ? properties.map(({ _id }) => _id) : []),
      groupIds: stored?.groupIds ?? [],
    }),
    reread: ({ _id }) =>
      picked(send('GET /api/cleaners', {}), (all) => all.find((it) => it._id === _id)),
  });

  const submit = form.handleSave(async ({ values }) => {
    const homes = properties.filter(({ _id }) => values.propertyIds.includes(_id));
    if (homes.length === 0) return t('tour.needsProperty');
    if (new Set(homes.map(({ owner }) => owner._id)).size > 1) return t('cleaners.oneOwner');
    const body = { ...values, language: values.language || null };
    const { error } = await (cleaner ? edit({ params: { id: cleaner._id }, body }) : add({ body }));
    if (error) return error;
    toast.success(t(cleaner ? 'common.saved' : 'cleaners.added'));
    onClose();
  });

  return (
    <Dialog title={cleaner?.name ?? t('cleaners.add')} onClose={onClose}>
      <Form onSubmit={submit}>
        <Field label={t('extras.name')} maxLength={LIMITS.name} {...form.field('name', required)} />
        <Select
          label={t('common.language')}
          options={[['', t('cleaners.phoneLanguage')], ...Object.entries(LANGUAGE_NAMES)]}
          {...form.field('language')}
        />
        <HomesField form={form} properties={properties} />
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
