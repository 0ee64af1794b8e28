import type { Rota, Team } from '@porchlight/shared/contract';
import { Fragment, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Toggles } from '../../components/toggles.tsx';
import { useFormat } from '../../lib/format.ts';
import { useGroups } from '../../lib/groups.ts';
import { WEEK } from './use-rota.ts';
import { inLanes, partsOf } from './week.ts';

const place = ({ start, length }: { start: number; length: number }) => ({
  left: `${start * 100}%`,
  width: `${length * 100}%`,
});

/** Who is on duty when, so that a gap shows before a guest finds it. */
export function WeekChart({
  rota: { shifts, night },
  people,
}: {
  rota: Rota;
  people: Team['people'];
}) {
  const { t } = useTranslation();
  const format = useFormat();
  const groups = useGroups().filter(({ _id }) =>
    shifts.some(({ groupIds }) => groupIds.includes(_id)),
  );
  const others =
    people[0]?.propertyIds.filter(
      (id) => !groups.some(({ propertyIds }) => propertyIds.includes(id)),
    ) ?? [];
  const views = groups.map(({ _id, name }): [string, string] => [_id, name]);
  if (others.length > 0) views.push(['', t('duty.otherHomes')]);
  const [chosen, setChosen] = useState<string>();
  const [view = ''] = views.find(([id]) => id === chosen) ?? views[0] ?? [];
  const homes = groups.find(({ _id }) => _id === view)?.propertyIds ?? others;
  const shown = shifts.flatMap((shift) => {
    const person = people.find(({ _id }) => _id === shift.userId);
    const isHere = shift.groupIds.length === 0 || shift.groupIds.includes(view);
    return isHere && person?.propertyIds.some((id) => homes.includes(id))
      ? { ...shift, name: person.name }
      : [];
  });
  const lanesOn = (day: number) =>
    inLanes(
      shown.flatMap((shift) => partsOf(day, shift).map((part) => ({ ...part, name: shift.name }))),
    );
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
            <div className="relative grid min-h-7 gap-px overflow-hidden rounded-lg bg-well">
              {night &&
                partsOf(day, { ...night, days: WEEK }).map((part) => (
                  <span
                    key={part.start}
                    style={place(part)}
                    className="absolute inset-y-0 bg-edge/40"
                  />
                ))}
              {lanesOn(day).map((lane) => (
                <div key={JSON.stringify(lane)} className="relative min-h-5">
                  {lane.map((part) => (
                    <span
                      key={part.start}
                      style={place(part)}
                      className="absolute inset-y-0 content-center truncate border-x border-card bg-accent px-1.5 font-semibold text-on-accent"
                    >
                      {part.name}
                    </span>
                  ))}
                </div>
              ))}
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
