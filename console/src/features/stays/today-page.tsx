import type { Stay } from '@porchlight/shared/contract';
import { TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Section } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { useTodayQuery } from './api.ts';
import { nameOf } from './stay-name.ts';
import { StaysFrame } from './stays-frame.tsx';

interface Props {
  kind: 'arrivals' | 'departures' | 'unconfirmed';
  stays: Stay[];
  onOpen: (stay: Stay) => void;
}

function StayList({ kind, stays, onOpen }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Section title={t(`stays.${kind}`)}>
      {kind === 'unconfirmed' && <p className="text-sm text-soft">{t('stays.unconfirmed.hint')}</p>}
      <ul className="card divide-y divide-line overflow-hidden">
        {stays.length === 0 && <li className="p-4 text-soft">{t('stays.noneToday')}</li>}
        {stays.map((stay) => (
          <li key={stay._id}>
            <button
              type="button"
              className="flex w-full flex-wrap items-center gap-x-3 gap-y-1.5 p-4 text-left -outline-offset-2 hover:bg-well"
              onClick={() => onOpen(stay)}
            >
              <span className="min-w-0 flex-1 basis-40">
                <span className="block font-semibold">{stay.property.name}</span>
                <span className="text-sm text-soft">
                  {nameOf(stay)} · {format.days(stay.checkIn, stay.checkOut)}
                </span>
              </span>
              {kind === 'arrivals' && stay.lacksDoorCode && (
                <Badge tone="bad" icon={TriangleAlert}>
                  {t('stays.noDoorCode')}
                </Badge>
              )}
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export default function TodayPage() {
  const query = useTodayQuery({});
  return (
    <StaysFrame>
      {(_, open) => (
        <Loaded query={query} failed="stays.loadFailed">
          {({ arrivals, departures, unconfirmed }) => (
            <div className="grid gap-6 lg:grid-cols-2">
              <StayList kind="arrivals" stays={arrivals} onOpen={open} />
              <StayList kind="departures" stays={departures} onOpen={open} />
              {unconfirmed.length > 0 && (
                <StayList kind="unconfirmed" stays={unconfirmed} onOpen={open} />
              )}
            </div>
          )}
        </Loaded>
      )}
    </StaysFrame>
  );
}
