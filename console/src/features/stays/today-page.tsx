import type { Stay, StayEnd } from '@porchlight/shared/contract';
import { byTimeOf } from '@porchlight/shared/rules/stay-time';
import { TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Collapsible } from '../../components/collapsible.tsx';
import { ConfirmStays } from '../../components/confirm-stays.tsx';
import { Section } from '../../components/page.tsx';
import { Rows } from '../../components/rows.tsx';
import { Loaded } from '../../components/states.tsx';
import { StayQuestions } from '../../components/stay-questions.tsx';
import { StayRow } from '../../components/stay-row.tsx';
import { useFormat } from '../../lib/format.ts';
import { useStayQuestionsQuery, useStaysTodayQuery } from '../../lib/stays.ts';
import { useUnsentQuery } from './api.ts';
import { SendByHand } from './send-by-hand.tsx';
import { StaysFrame } from './stays-frame.tsx';
import { templateName } from './template-name.ts';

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

function StayList({ end, stays }: { end: StayEnd; stays: Stay[] }) {
  const { t } = useTranslation();
  const isArrival = end === 'checkIn';
  return (
    <Section title={t(isArrival ? 'stays.arrivals' : 'stays.departures')}>
      <Rows>
        {stays.length === 0 && <li className="p-4 text-soft">{t('stays.noneToday')}</li>}
        {stays.toSorted(byTimeOf(end)).map((stay) => (
          <StayRow key={stay._id} stay={stay} end={end}>
            {isArrival && stay.lacksDoorCode && (
              <Badge tone="bad" icon={TriangleAlert}>
                {t('stays.noDoorCode')}
              </Badge>
            )}
            {isArrival && !stay.openedAt && <Badge tone="accent">{t('stays.unopened')}</Badge>}
            {isArrival && stay.awaitsForm && <Badge tone="accent">{t('stays.awaitsForm')}</Badge>}
            {!isArrival && stay.leftAt && <Badge tone="good">{t('stays.left')}</Badge>}
          </StayRow>
        ))}
      </Rows>
    </Section>
  );
}

export default function TodayPage() {
  const { t } = useTranslation();
  const query = useStaysTodayQuery({});
  const questions = useStayQuestionsQuery({}).data ?? [];
  return (
    <StaysFrame>
      {() => (
        <>
          <StayQuestions stays={questions} />
          <Loaded query={query} failed="stays.loadFailed">
            {({ arrivals, departures, unconfirmed }) => {
              const toConfirm = unconfirmed.filter(({ question }) => !question);
              return (
                <>
                  <div className="grid gap-6 lg:grid-cols-2">
                    <StayList end="checkIn" stays={arrivals} />
                    <StayList end="checkOut" stays={departures} />
                  </div>
                  {toConfirm.length > 0 && (
                    <Section title={t('stays.unconfirmed')}>
                      <ConfirmStays stays={toConfirm} />
                    </Section>
                  )}
                </>
              );
            }}
          </Loaded>
          <Unsent />
        </>
      )}
    </StaysFrame>
  );
}
