import type { Today as Day } from '@porchlight/shared/contract';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button, ButtonLink } from '../../components/button.tsx';
import { ConfirmStays } from '../../components/confirm-stays.tsx';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/page.tsx';
import { RequestCard } from '../../components/request-card.tsx';
import { joined, Row, Rows } from '../../components/rows.tsx';
import { Loaded } from '../../components/states.tsx';
import { StayQuestions } from '../../components/stay-questions.tsx';
import { TaskRow } from '../../components/task-row.tsx';
import { TurnoverRow } from '../../components/turnover-row.tsx';
import { explain } from '../../lib/explain.ts';
import { paths } from '../../lib/paths.ts';
import { useStaysTodayQuery, useSyncCalendarMutation } from '../../lib/stays.ts';
import { useSettling } from '../../lib/use-settling.ts';
import { useTodayQuery } from './api.ts';
import { ArrivalRow } from './arrival-row.tsx';
import { WaitingRow } from './waiting-row.tsx';
import { Worklist } from './worklist.tsx';

/** Signals bring what people do. Calendars and deliveries fail without one, and days end. */
const POLLING = { pollingInterval: 30_000, skipPollingIfUnfocused: true };

function ToConfirm({ count }: { count: number }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const query = useStaysTodayQuery({}, { skip: !isOpen });
  return (
    <Section title={t('stays.unconfirmed')}>
      {isOpen ? (
        <Loaded query={query} failed="stays.loadFailed">
          {({ unconfirmed }) => (
            <ConfirmStays stays={unconfirmed.filter(({ question }) => !question)} />
          )}
        </Loaded>
      ) : (
        <Rows>
          <Row
            title={t('today.toConfirm', { count })}
            actions={<Button onClick={() => setOpen(true)}>{t('today.review')}</Button>}
          />
        </Rows>
      )}
    </Section>
  );
}

function Failing({ calendars, failures }: Pick<Day, 'calendars' | 'failures'>) {
  const { t } = useTranslation();
  const [sync, { isLoading }] = useSyncCalendarMutation();
  const SCREENS = {
    alert: paths.alerts,
    guestMail: paths.alerts,
    webhook: paths.integrations,
    colleague: paths.duty,
  };

  async function syncNow(id: string): Promise<void> {
    const { data, error } = await sync({ params: { id } });
    if (!data) toast.error(explain(error, 'errors.SERVER_ERROR'));
    else if (data.problem) toast.error(t(`calendars.problem.${data.problem}`));
  }

  return (
    <Worklist title={t('today.failing')}>
      {[
        ...failures.map(({ kind, name, count }) => (
          <Row
            key={kind + name}
            title={t(`today.failure.${kind}`, { name, number: count })}
            actions={<ButtonLink to={SCREENS[kind]}>{t('today.review')}</ButtonLink>}
          />
        )),
        ...calendars.map(({ _id, property, source, problem }) => (
          <Row
            key={_id}
            title={joined(property.name, source)}
            detail={problem && t(`calendars.problem.${problem}`)}
            actions={
              <>
                <Button disabled={isLoading} onClick={() => syncNow(_id)}>
                  {t('calendars.sync')}
                </Button>
                <ButtonLink to={paths.calendars} variant="quiet">
                  {t('stays.tab.calendars')}
                </ButtonLink>
              </>
            }
          />
        )),
      ]}
    </Worklist>
  );
}

function Lists(day: Day) {
  const { t } = useTranslation();
  const { threads, waiting, requests, questions, arrivals, tasks, toConfirm, calendars, failures } =
    day;
  const turnovers = day.turnovers.filter(({ doneAt }) => !doneAt);
  const work =
    [
      threads,
      requests,
      questions,
      turnovers,
      tasks,
      calendars,
      failures,
      arrivals.flatMap(({ needs }) => needs),
    ].flat().length + toConfirm;
  const settling = useSettling(work);
  const COLUMN =
    'grid min-w-0 flex-1 grid-cols-1 content-start gap-6 not-has-[section]:hidden max-xl:has-[section]:contents';

  return (
    <>
      <Notice tone="good">{work === 0 && t('today.nothing')}</Notice>
      <div className={`flex flex-col gap-6 not-has-[section]:hidden xl:flex-row ${settling}`}>
        <div className={COLUMN}>
          <Worklist title={t('today.waiting')} total={waiting} rest={paths.inbox}>
            {threads.map((thread) => (
              <WaitingRow key={thread._id} thread={thread} />
            ))}
          </Worklist>
          <StayQuestions stays={questions} />
          <Failing calendars={calendars} failures={failures} />
          <Worklist title={t('inbox.tab.requests')}>
            {requests.map((request) => (
              <li key={request._id} className="*:border-0 *:bg-transparent">
                <RequestCard request={request}>{request.property.name} · </RequestCard>
              </li>
            ))}
          </Worklist>
          {/* In one column, the arrivals come first. */}
          <div className="empty:hidden max-xl:order-1">
            <Worklist title={t('cleaning.tab.tasks')}>
              {tasks.map((task) => (
                <TaskRow key={task._id} task={task} />
              ))}
            </Worklist>
          </div>
        </div>
        <div className={COLUMN}>
          <Worklist title={t('stays.arrivals')} shown={8}>
            {arrivals.map((stay) => (
              <ArrivalRow key={stay._id} stay={stay} />
            ))}
          </Worklist>
          <Worklist title={t('cleaning.tab.turnovers')}>
            {turnovers.map((turnover) => (
              <TurnoverRow key={turnover._id} turnover={turnover} />
            ))}
          </Worklist>
          {toConfirm > 0 && <ToConfirm count={toConfirm} />}
        </div>
      </div>
    </>
  );
}

/** What needs doing, the most urgent first. */
export function Today() {
  return (
    <Loaded query={useTodayQuery({}, POLLING)} failed="today.loadFailed">
      {(day) => <Lists {...day} />}
    </Loaded>
  );
}
