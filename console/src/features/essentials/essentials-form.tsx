import type { Essentials, Property } from '@porchlight/shared/contract';
import { looksLikeDoorCode } from '@porchlight/shared/rules/door-code';
import {
  FACT_DEFAULTS,
  FACT_NAMES,
  type Fact,
  type FactName,
  USUAL_TIMES,
} from '@porchlight/shared/rules/facts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { CountryAndZoneFields } from '../../components/country-and-zone-fields.tsx';
import { Choice, Field, TextArea } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { VisibilitySelect } from '../../components/visibility-select.tsx';
import { localTimeZone } from '../../lib/countries-and-zones.ts';
import { report } from '../../lib/report.ts';
import { type CheckedForm, useCheckedForm } from '../../lib/use-checked-form.ts';
import { useSaveEssentialsMutation } from './api.ts';

function toValues({ facts, country, timeZone, opensHoursBefore, platformSafe }: Essentials) {
  const all = FACT_NAMES.map((name) => [
    name,
    facts[name] ?? { value: '', visibility: FACT_DEFAULTS[name] },
  ]);
  return {
    facts: Object.fromEntries(all) as Record<FactName, Fact>,
    country: country ?? '',
    timeZone: timeZone ?? localTimeZone(),
    hours: String(opensHoursBefore),
    platformSafe,
  };
}
type Values = ReturnType<typeof toValues>;

const LONG: FactName[] = ['access', 'parking', 'contact'];

function FactField({
  form,
  name,
  example,
}: {
  form: CheckedForm<Values>;
  name: FactName;
  example?: string;
}) {
  const { t } = useTranslation();
  const label = t(`fact.${name}`);
  const { value, visibility } = form.watch(`facts.${name}`);
  const field = { label, placeholder: example, ...form.field(`facts.${name}.value`) };
  const isExposed = LONG.includes(name) && visibility !== 'stay' && looksLikeDoorCode(label, value);
  return (
    <div className="grid grid-cols-1 content-start justify-items-start gap-1.5 *:first:w-full">
      {LONG.includes(name) ? (
        <TextArea rows={3} maxLength={LIMITS.fact} {...field} />
      ) : (
        <Field
          type={name in USUAL_TIMES ? 'time' : 'text'}
          autoComplete="off"
          maxLength={name === 'address' ? LIMITS.location : LIMITS.name}
          hint={name === 'doorCode' && t('fact.doorCode.hint')}
          {...field}
        />
      )}
      {name !== 'doorCode' && (
        <VisibilitySelect
          subject={label}
          value={visibility}
          onChange={(level) =>
            form.setValue(`facts.${name}.visibility`, level, { shouldDirty: true })
          }
        />
      )}
      <Notice tone="bad">{isExposed && t('visibility.doorCodeWarning')}</Notice>
    </div>
  );
}

export function EssentialsForm({
  property,
  essentials,
}: {
  property: Property;
  essentials: Essentials;
}) {
  const { t } = useTranslation();
  const [save, { isLoading }] = useSaveEssentialsMutation();
  const stored = useMemo(() => toValues(essentials), [essentials]);
  const form = useCheckedForm(stored, { follows: stored });
  const { dirtyFields } = form.formState;

  const submit = form.handleSubmit(async ({ facts, country, hours, ...settings }) => {
    // Only the facts that were touched, so that a colleague's change to another is kept.
    const touched = FACT_NAMES.filter((name) => dirtyFields.facts?.[name]);
    const body = {
      ...settings,
      facts: Object.fromEntries(touched.map((name) => [name, facts[name]])),
      country: country || null,
      opensHoursBefore: Number(hours),
    };
    const saving = save({ params: { propertyId: property._id }, body });
    await report(saving, 'common.saved', 'errors.SERVER_ERROR');
    const { data } = await saving;
    if (data) form.reset(toValues(data), { keepDirtyValues: false });
  });

  const max = LIMITS.opensHoursBefore;
  return (
    <Form onSubmit={submit}>
      <div className="grid gap-4 lg:grid-cols-2">
        <Panel title={t('essentials.place')}>
          <FactField form={form} name="address" example={property.location} />
          <div className="grid gap-4 sm:grid-cols-2">
            <CountryAndZoneFields form={form} />
          </div>
          <FactField form={form} name="parking" />
        </Panel>
        <Panel title={t('essentials.arrival')}>
          <div className="grid grid-cols-2 gap-4">
            <FactField form={form} name="checkIn" />
            <FactField form={form} name="checkOut" />
          </div>
          <FactField form={form} name="access" />
          <div className="grid gap-4 sm:grid-cols-2">
            <FactField form={form} name="doorCode" />
            <Field
              label={t('essentials.opens')}
              hint={t('essentials.opens.hint', USUAL_TIMES)}
              inputMode="numeric"
              {...form.field(
                'hours',
                (hours) =>
                  (/^\d+$/.test(hours) && Number(hours) <= max) || t('validation.numeric', { max }),
              )}
            />
          </div>
        </Panel>
        <Panel title={t('topic.wifi')}>
          <div className="grid gap-4 sm:grid-cols-2">
            <FactField form={form} name="wifiName" />
            <FactField form={form} name="wifiPassword" />
          </div>
        </Panel>
        <Panel title={t('essentials.reach')}>
          <FactField form={form} name="contact" />
          <Choice
            label={t('essentials.platformSafe')}
            hint={t('essentials.platformSafe.hint')}
            {...form.field('platformSafe')}
          />
        </Panel>
      </div>
      <div className="sticky bottom-0 border-t border-line bg-page py-3">
        <Button type="submit" variant="primary" busy={isLoading} className="min-w-32">
          {t('common.save')}
        </Button>
      </div>
    </Form>
  );
}
