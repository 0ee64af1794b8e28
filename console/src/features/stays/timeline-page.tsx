import type { Property, Stay } from '@porchlight/shared/contract';
import { isLive } from '@porchlight/shared/rules/stay-status';
import { ChevronLeft, ChevronRight, Repeat } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button, IconButton } from '../../components/button.tsx';
import { Choice } from '../../components/field.tsx';
import { useGroupFilter } from '../../components/group-filter.tsx';
import { Loaded } from '../../components/states.tsx';
import { localTimeZone } from '../../lib/countries-and-zones.ts';
import { isoDate, useFormat } from '../../lib/format.ts';
import { useLocale } from '../../lib/i18n.ts';
import { useOverlay } from '../../lib/overlay.ts';
import { paths } from '../../lib/paths.ts';
import { nameOf } from '../../lib/stay-name.ts';
import { useStaysQuery } from './api.ts';
import { StaysFrame } from './stays-frame.tsx';

const DAYS = 28;
/** Two columns a day, so that one stay can end on the day on which the next begins. */
const GRID = { gridTemplateColumns: `repeat(${2 * DAYS}, minmax(0.9rem, 1fr))` };
const NAME = 'sticky left-0 z-10 w-32 shrink-0 border-r border-line bg-card px-2.5 sm:w-48';

const STYLES: Record<Stay['status'], string> = {
  confirmed: 'bg-accent text-on-accent',
  unconfirmed: 'border border-dashed border-ember bg-glow text-ember',
  cancelled: 'bg-well text-soft line-through',
  vanished: 'bg-well text-soft line-through',
};

function Bar({ stay, dates, onOpen }: { stay: Stay; dates: string[]; onOpen: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const middayColumn = (date: string, outside: number) =>
    dates.includes(date) ? 2 * dates.indexOf(date) + 2 : outside;
  const { times, sameDay } = stay;
  const label = [
    nameOf(stay),
    format.days(stay.checkIn, stay.checkOut),
    t(`stay.${stay.status}`),
    `${format.clock(times.checkIn)} – ${format.clock(times.checkOut)}`,
    ...(sameDay.checkIn ? [t('stays.sameDay')] : []),
  ].join(', ');
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      style={{
        gridColumn: `${middayColumn(stay.checkIn, 1)} / ${middayColumn(stay.checkOut, -1)}`,
      }}
      className={`mx-px h-8 min-w-6 truncate rounded-lg px-2 text-left text-xs font-semibold ${stay.question ? 'border border-bad bg-bad-wash text-bad' : STYLES[stay.status]}`}
      onClick={onOpen}
    >
      {sameDay.checkIn && <Repeat className="mr-1 inline" />}
      {nameOf(stay)}
    </button>
  );
}

function Timeline({ properties }: { properties: Property[] }) {
  const { open } = useOverlay('stay');
  const { includes, filter } = useGroupFilter();
  const { t } = useTranslation();
  const format = useFormat();
  const language = useLocale();
  const [offset, setOffset] = useState(0);
  const [showsCancelled, setShowsCancelled] = useState(false);
  const dateIn = (days: number) => isoDate(days, localTimeZone());
  const dates = Array.from({ length: DAYS }, (_, at) => dateIn(offset + at - 1));
  const [from, to] = [dateIn(offset - 1), dateIn(offset + DAYS - 2)];
  const query = useStaysQuery({ query: { from, to } });

  return (
    <>
      <div className="flex flex-wrap items-center gap-1">
        <IconButton
          icon={ChevronLeft}
          label={t('stays.earlier')}
          onClick={() => setOffset(offset - DAYS)}
        />
        <IconButton
          icon={ChevronRight}
          label={t('stays.later')}
          onClick={() => setOffset(offset + DAYS)}
        />
        <h2 className="mr-auto px-2 font-semibold">{format.days(from, to)}</h2>
        {offset !== 0 && <Button onClick={() => setOffset(0)}>{t('stays.tab.today')}</Button>}
        <div className="px-2">
          <Choice
            label={t('stays.showCancelled')}
            checked={showsCancelled}
            onChange={({ target }) => setShowsCancelled(target.checked)}
          />
        </div>
      </div>
      {filter}
      <Loaded query={query} failed="stays.loadFailed">
        {(stays) => (
          <section
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
            tabIndex={0}
            aria-label={t('stays.tab.timeline')}
            className="card isolate max-h-[80dvh] overflow-auto"
          >
            <div className="w-max min-w-full divide-y divide-line">
              <div aria-hidden className="sticky top-0 z-20 flex bg-card">
                <div className={NAME} />
                <div
                  style={GRID}
                  className="grid w-0 min-w-[50.4rem] flex-1 text-center text-xs text-soft"
                >
                  {dates.map((date) => (
                    <div
                      key={date}
                      className={`col-span-2 py-1.5 ${date === dateIn(0) ? 'bg-glow font-bold text-ember' : ''}`}
                    >
                      {new Date(date).toLocaleDateString(language, {
                        weekday: 'narrow',
                        timeZone: 'UTC',
                      })}
                      <br />
                      {Number(date.slice(8))}
                    </div>
                  ))}
                </div>
              </div>
              {properties
                .filter(({ _id }) => includes(_id))
                .map(({ _id, name }) => (
                  <div key={_id} className="flex min-h-12">
                    <h3
                      className={`${NAME} grid grid-cols-1 items-center text-xs font-medium sm:text-sm`}
                    >
                      <Link
                        to={`${paths.properties}/${_id}/stays`}
                        title={name}
                        className="line-clamp-2 min-h-6 content-center text-ellipsis wrap-normal hover:underline"
                      >
                        {name}
                      </Link>
                    </h3>
                    <div
                      style={GRID}
                      className="grid w-0 min-w-[50.4rem] flex-1 grid-flow-dense content-center gap-y-1 py-2"
                    >
                      {stays
                        .filter(
                          (stay) => stay.property._id === _id && (showsCancelled || isLive(stay)),
                        )
                        .map((stay) => (
                          <Bar
                            key={stay._id}
                            stay={stay}
                            dates={dates}
                            onOpen={() => open(stay._id)}
                          />
                        ))}
                    </div>
                  </div>
                ))}
            </div>
          </section>
        )}
      </Loaded>
    </>
  );
}

export default function TimelinePage() {
  return <StaysFrame>{(properties) => <Timeline properties={properties} />}</StaysFrame>;
}
