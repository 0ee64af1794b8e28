import type { Property } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { CountryAndZoneFields } from '../../components/country-and-zone-fields.tsx';
import { Dialled } from '../../components/dialled.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Choice, Field, Select } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { send } from '../../lib/api.ts';
import { localTimeZone } from '../../lib/countries-and-zones.ts';
import { hasCode } from '../../lib/explain.ts';
import { required } from '../../lib/field-rules.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { useEditForm } from '../../lib/use-edit-form.ts';
import { useAddPropertyMutation, useEditPropertyMutation } from './api.ts';

export function PropertyDialog({
  property,
  onClose,
}: {
  property?: Property;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const language = useLanguage();
  const form = useEditForm({
    stored: property,
    toValues: (stored) => ({
      name: stored?.name ?? '',
      propertyType: stored?.propertyType ?? '',
      location: stored?.location ?? '',
      country: stored?.country ?? '',
      language: stored?.language ?? language,
      timeZone: stored ? (stored.timeZone ?? '') : localTimeZone(),
      contactName: stored?.contactName ?? '',
      contactPhone: stored?.contactPhone ?? '',
      contactPublic: stored?.contactPublic ?? false,
    }),
    reread: ({ _id: id }) => send('GET /api/property/:id', { params: { id } }),
    failed: 'properties.saveFailed',
  });
  const [add] = useAddPropertyMutation();
  const [edit] = useEditPropertyMutation();

  const submit = form.handleSave(async ({ values }) => {
    const body = { ...values, country: values.country || null, timeZone: values.timeZone || null };
    const { error } = await (property
      ? edit({ params: { id: property._id }, body })
      : add({ body }));
    if (hasCode(error, 'INVALID_PHONE'))
      return form.setError('contactPhone', { message: t('errors.INVALID_PHONE') });
    if (error) return error;
    toast.success(t('properties.saved'));
    onClose();
  });

  return (
    <Dialog wide title={t(property ? 'properties.edit' : 'properties.add')} onClose={onClose}>
      <Form onSubmit={submit}>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field
            label={t('property.name')}
            maxLength={LIMITS.name}
            {...form.field('name', required)}
          />
          <Field
            label={t('property.type')}
            placeholder={t('property.type.example')}
            maxLength={LIMITS.name}
            {...form.field('propertyType', required)}
          />
        </div>
        <Field
          label={t('property.location')}
          hint={t('property.location.hint')}
          maxLength={LIMITS.location}
          {...form.field('location', required)}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <CountryAndZoneFields form={form} />
          <Field
            label={t('property.contactName')}
            maxLength={LIMITS.name}
            {...form.field('contactName')}
          />
          <Field
            label={t('property.contactPhone')}
            hint={
              <>
                {t('property.contactPhone.hint')}
                <Dialled phone={form.watch('contactPhone')} country={form.watch('country')} />
              </>
            }
            type="tel"
            maxLength={LIMITS.phone}
            {...form.field('contactPhone')}
          />
          <Select
            label={t('property.language')}
            options={Object.entries(LANGUAGE_NAMES)}
            {...form.field('language')}
          />
        </div>
        <Choice label={t('property.contactPublic')} {...form.field('contactPublic')} />
        <Notice tone="bad">{form.formState.errors.root?.message}</Notice>
        <FormActions busy={form.formState.isSubmitting} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
