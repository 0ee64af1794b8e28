import type { Essentials, Property } from '@porchlight/shared/contract';
import { FACT_NAMES, type Facts, USUAL_TIMES } from '@porchlight/shared/rules/facts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { CountryAndZoneFields } from '../../components/country-and-zone-fields.tsx';
import { Choice, Field } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Panel } from '../../components/panel.tsx';
import { send } from '../../lib/api.ts';
import { useSettleVisibility } from '../../lib/audience.ts';
import { validCount } from '../../lib/field-rules.ts';
import { isSameValue } from '../../lib/merge-fields.ts';
import { useEditForm } from '../../lib/use-edit-form.ts';
import { useSaveEssentialsMutation } from './api.ts';
import { EmergencyPanel } from './emergency-panel.tsx';
import { toValues } from './essentials-values.ts';
import { FactField, writtenFact } from './fact-field.tsx';
import { SaveBar } from './save-bar.tsx';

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
  const params = { propertyId: property._id };
  const form = useEditForm({
    stored: essentials,
    toValues: (stored = essentials) => toValues(stored),
    reread: () => send('GET /api/essentials/:propertyId', { params }),
    keptAs: `essentials:${property._id}`,
  });

  const submit = form.handleSave(async ({ values, changes, current = essentials }) => {
    const { country, timeZone, hours, platformSafe, wifiHidden, emergency } = changes;
    const stored = toValues(current).facts;
    const facts: Facts = {};
    for (const name of FACT_NAMES.filter((it) => !isSameValue(values.facts[it], stored[it]))) {
      const { value, ...audience } = values.facts[name];
      const visibility = await settle(writtenFact(property._id, name, value), audience);
      if (!visibility) return t('errors.SERVER_ERROR');
      facts[name] = { value, visibility };
    }
    const body = {
      facts,
      platformSafe,
      wifiHidden,
      emergencyNumbers:
        emergency &&
        Object.fromEntries(Object.entries(emergency).filter(([, number]) => number.trim())),
      timeZone: timeZone || undefined,
      country: country === '' ? null : country,
      opensHoursBefore: hours === undefined ? undefined : Number(hours),
    };
    const { data, error } = await save({ params, body });
    if (!data) return error;
    toast.success(t('common.saved'));
    form.restart(data);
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
          <FactField {...shared} name="directions" />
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
              {...form.field('hours', (hours) => validCount(hours, max))}
            />
          </div>
          <FactField {...shared} name="departure" example={t('fact.departure.hint')} />
        </Panel>
        <Panel title={t('topic.wifi')}>
          <div className="grid gap-4 sm:grid-cols-2">
            <FactField {...shared} name="wifiName" />
            <FactField {...shared} name="wifiPassword" example={t('fact.wifiPassword.hint')} />
          </div>
          <Choice
            label={t('essentials.wifiHidden')}
            hint={t('essentials.wifiHidden.hint')}
            {...form.field('wifiHidden')}
          />
        </Panel>
        <Panel title={t('essentials.reach')}>
          <FactField {...shared} name="contact" />
          <Choice
            label={t('essentials.platformSafe')}
            hint={t('essentials.platformSafe.hint')}
            {...form.field('platformSafe')}
          />
        </Panel>
        <EmergencyPanel form={form} />
      </div>
      <SaveBar form={form} />
    </Form>
  );
}
