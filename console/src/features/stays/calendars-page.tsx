import type { Calendar, Property, SkippedEvent } from '@porchlight/shared/contract';
import { RefreshCw, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../components/button.tsx';
import { Collapsible } from '../../components/collapsible.tsx';
import { Field, Select } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { Loaded } from '../../components/states.tsx';
import { chosenOrFirst } from '../../lib/chosen-home.ts';
import { explain } from '../../lib/explain.ts';
import { validLink } from '../../lib/field-rules.ts';
import { useFormat } from '../../lib/format.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useSyncCalendarMutation } from '../../lib/stays.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useAddCalendarMutation, useCalendarsQuery, useDeleteCalendarMutation } from './api.ts';
import { StaysFrame } from './stays-frame.tsx';

function AddCalendar({ properties }: { properties: Property[] }) {
  const { t } = useTranslation();
  const form = useCheckedForm({ propertyId: chosenOrFirst(properties)?._id ?? '', url: '' });
  const [add, { error, isLoading }] = useAddCalendarMutation();
  const submit = form.handleSubmit(async (body) => {
    if ((await add({ body })).data) form.setValue('url', '');
  });
  return (
    <Panel title={t('calendars.add')}>
      <Form onSubmit={submit}>
        <div className="grid gap-4 lg:grid-cols-[1fr_2fr]">
          <Select
            label={t('picker.label')}
            options={properties.map(({ _id, name }) => [_id, name])}
            {...form.field('propertyId')}
          />
          <Field
            label={t('calendars.url')}
            hint={t('calendars.url.hint')}
            type="url"
            autoComplete="off"
            placeholder="https://"
            {...form.field('url', (url) => validLink(url.replace(/^\s*webcal/i, 'https')))}
          />
        </div>
        <Notice tone="bad">{error && explain(error, 'errors.SERVER_ERROR')}</Notice>
        <Button type="submit" variant="primary" className="justify-self-start" busy={isLoading}>
          {t('calendars.connect')}
        </Button>
      </Form>
    </Panel>
  );
}

function Skipped({ events }: { events: SkippedEvent[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <div className="w-full">
      <Collapsible
        title={t('calendars.skipped', { number: events.length })}
        isOpen={events.some(({ reason }) => reason === 'unreadable')}
      >
        <ul className="grid grid-cols-1 gap-2 text-sm">
          {events.map(({ reason, summary, from, to }, at) => (
            <li key={at}>
              {[summary, from && to && format.days(from, to)].filter(Boolean).join(' · ')}
              <span className={`block ${reason === 'unreadable' ? 'text-bad' : 'text-soft'}`}>
                {t(`calendars.skipped.${reason}`)}
              </span>
            </li>
          ))}
        </ul>
      </Collapsible>
    </div>
  );
}

function CalendarRow({ _id: id, property, source, syncedAt, problem, skipped }: Calendar) {
  const { t } = useTranslation();
  const format = useFormat();
  const [sync, { isLoading, error }] = useSyncCalendarMutation();
  const [remove] = useDeleteCalendarMutation();
  const askToDelete = () =>
    confirmInToast(t('calendars.deleteQuestion'), t('common.remove'), () =>
      report(remove({ params: { id } }), 'common.deleted', 'errors.SERVER_ERROR'),
    );
  return (
    <li className="flex flex-wrap items-center gap-2 p-4">
      <div className="min-w-0 flex-1 basis-52">
        <p className="font-semibold">{property.name}</p>
        <p className="text-sm text-soft">
          {source} ·{' '}
          {syncedAt
            ? t('calendars.synced', { when: format.relative(syncedAt) })
            : t('calendars.never')}
        </p>
        <p role="status" className="text-sm text-bad">
          {error
            ? explain(error, 'errors.SERVER_ERROR')
            : problem &&
              `${t(`calendars.problem.${problem}`)} ${t(problem === 'empty' ? 'calendars.inQuestion' : 'calendars.unchanged')}`}
        </p>
      </div>
      <Button icon={RefreshCw} busy={isLoading} onClick={() => sync({ params: { id } })}>
        {t('calendars.sync')}
      </Button>
      <IconButton icon={Trash2} label={t('common.remove')} onClick={askToDelete} />
      {skipped.length > 0 && <Skipped events={skipped} />}
    </li>
  );
}

export default function CalendarsPage() {
  const query = useCalendarsQuery({});
  return (
    <StaysFrame>
      {(properties) => (
        <>
          <AddCalendar properties={properties} />
          <Loaded query={query} failed="stays.loadFailed">
            {(calendars) =>
              calendars.length > 0 && (
                <ul className="card divide-y divide-line">
                  {calendars.map((calendar) => (
                    <CalendarRow key={calendar._id} {...calendar} />
                  ))}
                </ul>
              )
            }
          </Loaded>
        </>
      )}
    </StaysFrame>
  );
}
