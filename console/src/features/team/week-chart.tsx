import type { Person, Rota } from '@porchlight/shared/contract';
import { Fragment, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Toggles } from '../../components/toggles.tsx';
import { useFormat } from '../../lib/format.ts';
import { useGroups } from '../../lib/groups.ts';
import { usePropertiesQuery } from '../../lib/queries.ts';
import { WEEK } from './use-rota.ts';
import { partsOf } from './week.ts';

const share = (part: number) => `${part * 100}%`;

/** Who is on duty when, so that a gap shows before a guest finds it. */
export function WeekChart({ rota: { shifts, night }, people }: { rota: Rota; people: Person[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const groups = useGroups().filter(({ _id }) =>
    shifts.some(({ groupIds }) => groupIds.includes(_id)),
  );
  const owned = usePropertiesQuery().data?.owned ?? [];
  const views = groups.map(({ _id, name }): [string, string] => [_id, name]);
  if (owned.some(({ _id }) => !groups.some(({ propertyIds }) => propertyIds.includes(_id))))
    views.push(['', t('duty.otherHomes')]);
  const [chosen, setChosen] = useState<string>();
  const [view = ''] = views.find(([id]) => id === chosen) ?? views[0] ?? [];
  const shown = shifts.filter(({ groupIds }) => groupIds.length === 0 || groupIds.includes(view));
  const layers = [
    ...(night ? [{ ...night, days: WEEK, name: '', colors: 'bg-edge/40' }] : []),
    ...shown.map((shift) => ({
      ...shift,
      name: people.find(({ _id }) => _id === shift.userId)?.name,
      colors: 'border-x border-card bg-accent text-on-accent',
    })),
  ];
  const key = (colors: string, text: string) => (
    <span className="flex items-center gap-1.5">
      <span className={`size-3 shrink-0 rounded-sm ${colors}`} />
      {text}
    </span>
  );

  return (
    <>
      {groups.length > 0 && (
        <Toggles label={t('groups.title')} options={views} value={view} onChange={setChosen} />
      )}
      <div
        aria-hidden
        className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-2 gap-y-1 text-xs"
      >
        <div className="col-start-2 grid grid-cols-4 text-soft">
          {['00:00', '06:00', '12:00', '18:00'].map((time) => (
            <span key={time}>{format.clock(time)}</span>
          ))}
        </div>
        {WEEK.map((day) => (
          <Fragment key={day}>
            <span className="text-soft">{format.dayOfWeek(day)}</span>
            <div className="relative h-7 overflow-hidden rounded-lg bg-well">
              {layers.flatMap((layer, at) =>
                partsOf(day, layer).map(({ start, length }) => (
                  <span
                    key={`${at} ${start}`}
                    style={{ left: share(start), width: share(length) }}
                    className={`absolute inset-y-0 truncate px-1.5 font-semibold leading-7 ${layer.colors}`}
                  >
                    {layer.name}
                  </span>
                )),
              )}
            </div>
          </Fragment>
        ))}
      </div>
      <p className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-soft">
        {key('bg-accent', t('duty.key.shift'))}
        {key('border border-edge bg-well', t('duty.key.gap'))}
        {night && key('bg-edge/40', t('duty.night'))}
      </p>
    </>
  );
}
