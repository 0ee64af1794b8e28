import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { countries, timeZones } from '../lib/countries-and-zones.ts';
import { useLanguage } from '../lib/i18n.ts';
import type { CheckedForm } from '../lib/use-checked-form.ts';
import { Select } from './field.tsx';

interface CountryAndZone {
  country: string;
  timeZone: string;
}

export function CountryAndZoneFields<Values extends CountryAndZone>({
  form: parentForm,
}: {
  form: CheckedForm<Values>;
}) {
  const { t } = useTranslation();
  const language = useLanguage();
  // react-hook-form's path types cannot see that `Values` has these two fields.
  const form = parentForm as unknown as CheckedForm<CountryAndZone>;
  const zone = form.formState.defaultValues?.timeZone;
  const names = useMemo(() => countries(language), [language]);
  const zones = useMemo(() => timeZones(zone || 'UTC'), [zone]);
  return (
    <>
      <Select
        label={t('property.country')}
        hint={t('property.country.hint')}
        options={[['', t('common.notSet')], ...names]}
        {...form.field('country')}
      />
      <Select
        label={t('property.timeZone')}
        options={zone ? zones : [['', t('common.notSet')], ...zones]}
        {...form.field('timeZone')}
      />
    </>
  );
}
