import type { Essentials, Property } from '@porchlight/shared/contract';
import { FACT_DEFAULTS, FACT_NAMES, type Facts, USUAL_TIMES } from '@porchlight/shared/rules/facts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { CountryAndZoneFields } from '../../components/country-and-zone-fields.tsx';
import { Choice, Field } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Panel } from '../../components/panel.tsx';
import { useSettleVisibility } from '../../lib/audience.ts';
import { report } from '../../lib/report.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useSaveEssentialsMutation } from './api.ts';
import { FactField, type FactValues, writtenFact } from './fact-field.tsx';

function toValues({ facts, country, timeZone, opensHoursBefore, platformSafe }: Essentials) {
  const all = FACT_NAMES.map((name) => [
    name,
    facts[name] ?? { value: '', visibility: FACT_DEFAULTS[name] },
  ]);
  return {
    facts: Object.fromEntries(all) as FactValues['facts'],
    country: country ?? '',
    timeZone: timeZone ?? '',
    hours: String(opensHoursBefore),
    platformSafe,
  };
}

export function EssentialsForm({
  property,
  essentials,
}: {
  property: Property;
  essentials: Essentials;
}) {
  const { t } = useTranslation();
  const [save] = useSaveEssentialsMutation();
  const settle = useSettleVisibility();
  const stored = useMemo(() => toValues(essentials), [essentials]);
  const form = useCheckedForm(stored, { follows: stored });
  const { dirtyFields } = form.formState;

  const submit = form.handleSubmit(async ({ facts, country, timeZone, hours, ...settings }) => {
    // Only the facts that were touched, so that a colleague's change to another is kept.
    const touched = FACT_NAMES.filter((name) => dirtyFields.facts?.[name]);
    const sent: Facts = {};
    for (const name of touched) {
      const { value, ...audience } = facts[name];
      const visibility = await settle(writtenFact(property._id, name, value), audience);
      if (!visibility) return void toast.error(t('errors.SERVER_ERROR'));
      sent[name] = { value, visibility };
    }
    const body = {
      ...settings,
      facts: sent,
      timeZone: timeZone || undefined,
      country: country || null,
      opensHoursBefore: Number(hours),
    };
    const saving = save({ params: { propertyId: property._id }, body });
    await report(saving, 'common.saved', 'errors.SERVER_ERROR');
    const { data } = await saving;
    if (data) form.reset(toValues(data), { keepDirtyValues: false });
  });

  const shared = { form, propertyId: property._id };
  const max = LIMITS.opensHoursBefore;
  return (
    <Form onSubmit={submit}>
      <div className="grid gap-4 lg:grid-cols-2">
        <Panel title={t('essentials.place')}>
          <FactField {...shared} name="address" example={property.location} />
          <div className="grid gap-4 sm:grid-cols-2">
            <CountryAndZoneFields form={form} />
          </div>
          <FactField {...shared} name="parking" />
        </Panel>
        <Panel title={t('essentials.arrival')}>
          <div className="grid grid-cols-2 gap-4">
            <FactField {...shared} name="checkIn" />
            <FactField {...shared} name="checkOut" />
          </div>
          <FactField {...shared} name="access" />
          <div className="grid gap-4 sm:grid-cols-2">
            <FactField {...shared} name="doorCode" />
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
            <FactField {...shared} name="wifiName" />
            <FactField {...shared} name="wifiPassword" />
          </div>
        </Panel>
        <Panel title={t('essentials.reach')}>
          <FactField {...shared} name="contact" />
          <Choice
            label={t('essentials.platformSafe')}
            hint={t('essentials.platformSafe.hint')}
            {...form.field('platformSafe')}
          />
        </Panel>
      </div>
      <div className="sticky bottom-0 border-t border-line bg-page py-3">
        <Button
          type="submit"
          variant="primary"
          busy={form.formState.isSubmitting}
          className="min-w-32"
        >
          {t('common.save')}
        </Button>
      </div>
    </Form>
  );
}
