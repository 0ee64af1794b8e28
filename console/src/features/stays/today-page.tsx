import type { Stay } from '@porchlight/shared/contract';
import { TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Collapsible } from '../../components/collapsible.tsx';
import { Section } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { useStayQuestionsQuery } from '../../lib/stay-questions.ts';
import { useTodayQuery, useUnsentQuery } from './api.ts';
import { SendByHand } from './send-by-hand.tsx';
import { nameOf } from './stay-name.ts';
import { StayQuestion } from './stay-question.tsx';
import { StaysFrame } from './stays-frame.tsx';
import { templateName } from './template-name.ts';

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
                  {kind === 'arrivals' &&
                    stay.form &&
                    ` · ${t('stays.expected', { time: format.clock(stay.form.arrivalTime) })}`}
                </span>
              </span>
              {kind === 'arrivals' && !stay.openedAt && (
                <Badge tone="accent">{t('stays.unopened')}</Badge>
              )}
              {kind === 'arrivals' && stay.awaitsForm && (
                <Badge tone="accent">{t('stays.awaitsForm')}</Badge>
              )}
              {kind === 'departures' && stay.leftAt && <Badge tone="good">{t('stays.left')}</Badge>}
              {stay.overlaps.length > 0 && <Badge tone="accent">{t('stays.overlaps')}</Badge>}
              {stay.clashesWith && <Badge tone="bad">{t('stays.clashes')}</Badge>}
              {stay.isHeld && <Badge tone="bad">{t('stays.held')}</Badge>}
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

function Questions({ onOpen }: Pick<Props, 'onOpen'>) {
  const { t } = useTranslation();
  const format = useFormat();
  const all = useStayQuestionsQuery({}).data ?? [];
  // A clash is asked about once, on the first of its two stays.
  const isAskedAbove = ({ question, overlaps }: Stay, at: number) =>
    question === 'clash' &&
    overlaps.every(({ _id }) =>
      all.slice(0, at).some((it) => it._id === _id && it.question === 'clash'),
    );
  const stays = all.filter((stay, at) => !isAskedAbove(stay, at));
  if (stays.length === 0) return null;
  return (
    <Section title={t('question.title')}>
      <ul className="grid grid-cols-1 gap-3 lg:grid-cols-2">
        {stays.map((stay) => (
          <li key={stay._id} className="card grid grid-cols-1 content-start gap-3 p-4">
            <button type="button" className="text-left" onClick={() => onOpen(stay)}>
              <span className="link block font-semibold">{stay.property.name}</span>
              <span className="text-sm text-soft">
                {nameOf(stay)} · {format.days(stay.checkIn, stay.checkOut)}
              </span>
            </button>
            <StayQuestion stay={stay} onAnswered={(next) => next && onOpen(next)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Unsent() {
  const { t } = useTranslation();
  const format = useFormat();
  const messages = useUnsentQuery({}).data ?? [];
  if (messages.length === 0) return null;
  return (
    <Section title={t('timed.unsent')}>
      <p className="text-sm text-soft">{t('timed.unsent.hint')}</p>
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2 [&>details]:bg-card">
        {messages.map(
          ({ stayId, property, guestName, guestPhone, checkIn, checkOut, ...message }) => (
            <Collapsible
              key={stayId}
              isOpen={message.problem !== null}
              title={[
                templateName(message),
                property.name,
                guestName,
                format.days(checkIn, checkOut),
              ]
                .filter(Boolean)
                .join(' · ')}
            >
              <SendByHand stayId={stayId} guestPhone={guestPhone} message={message} />
            </Collapsible>
          ),
        )}
      </div>
    </Section>
  );
}

export default function TodayPage() {
  const query = useTodayQuery({});
  return (
    <StaysFrame>
      {(_, open) => (
        <>
          <Questions onOpen={open} />
          <Loaded query={query} failed="stays.loadFailed">
            {({ arrivals, departures, unconfirmed }) => {
              const toConfirm = unconfirmed.filter(({ question }) => !question);
              return (
                <div className="grid gap-6 lg:grid-cols-2">
                  <StayList kind="arrivals" stays={arrivals} onOpen={open} />
                  <StayList kind="departures" stays={departures} onOpen={open} />
                  {toConfirm.length > 0 && (
                    <StayList kind="unconfirmed" stays={toConfirm} onOpen={open} />
                  )}
                </div>
              );
            }}
          </Loaded>
          <Unsent />
        </>
      )}
    </StaysFrame>
  );
}
