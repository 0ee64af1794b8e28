import type { Rota } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Choice, Field, Select } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Panel } from '../../components/panel.tsx';
import { timeZones } from '../../lib/countries-and-zones.ts';
import { required } from '../../lib/field-rules.ts';
import { report } from '../../lib/report.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useChangeRota } from './use-rota.ts';

export function NightPanel({ rota: { night, timeZone } }: { rota: Rota }) {
  const { t } = useTranslation();
  const change = useChangeRota();
  const form = useCheckedForm({
    isOn: night !== null,
    from: '22:00',
    until: '08:00',
    ...night,
    timeZone,
  });
  const submit = form.handleSubmit(({ isOn, timeZone, ...hours }) =>
    report(
      change(() => ({ timeZone, night: isOn ? hours : null })),
      'common.saved',
      'errors.SERVER_ERROR',
    ),
  );

  return (
    <Panel title={t('duty.night')}>
      <Form onSubmit={submit}>
        <Choice label={t('duty.night.isOn')} hint={t('duty.night.hint')} {...form.field('isOn')} />
        {form.watch('isOn') && (
          <div className="grid grid-cols-2 gap-4">
            <Field type="time" label={t('duty.from')} {...form.field('from', required)} />
            <Field
              type="time"
              label={t('duty.until')}
              {...form.field(
                'until',
                (until, { from, isOn }) =>
                  !isOn || (until !== from && required(until)) || t('duty.night.same'),
              )}
            />
          </div>
        )}
        <Select
          label={t('duty.timeZone')}
          options={timeZones(timeZone)}
          {...form.field('timeZone')}
        />
        <Button
          type="submit"
          variant="primary"
          busy={form.formState.isSubmitting}
          className="justify-self-start"
        >
          {t('common.save')}
        </Button>
      </Form>
    </Panel>
  );
}
