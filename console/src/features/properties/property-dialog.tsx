import type { Property } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { CountryAndZoneFields } from '../../components/country-and-zone-fields.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Choice, Field, Select } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { localTimeZone } from '../../lib/countries-and-zones.ts';
import { explain, hasCode } from '../../lib/explain.ts';
import { required } from '../../lib/field-rules.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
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
  const timeZone = property ? (property.timeZone ?? '') : localTimeZone();

  const form = useCheckedForm({
    name: property?.name ?? '',
    propertyType: property?.propertyType ?? '',
    location: property?.location ?? '',
    country: property?.country ?? '',
    language: property?.language ?? language,
    timeZone,
    contactName: property?.contactName ?? '',
    contactPhone: property?.contactPhone ?? '',
    contactPublic: property?.contactPublic ?? false,
  });
  const [add] = useAddPropertyMutation();
  const [edit] = useEditPropertyMutation();

  const submit = form.handleSubmit(async (values) => {
    const body = { ...values, country: values.country || null, timeZone: values.timeZone || null };
    const { error } = await (property
      ? edit({ params: { id: property._id }, body })
      : add({ body }));
    if (error) {
      const field = hasCode(error, 'INVALID_PHONE') ? 'contactPhone' : 'root';
      return form.setError(field, { message: explain(error, 'properties.saveFailed') });
    }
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
            hint={t('property.contactPhone.hint')}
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
