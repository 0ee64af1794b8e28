import type { Turnover, CleanerPage as Work } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES, LANGUAGES, pickLanguage } from '@porchlight/shared/i18n/languages';
import { CalendarPlus, Check, Copy, Sparkles, TriangleAlert, Undo2, Unlink } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useParams } from 'react-router-dom';
import { Button, buttonClass } from '../../components/button.tsx';
import { Collapsible } from '../../components/collapsible.tsx';
import { Notice } from '../../components/notice.tsx';
import { Section, useTitle } from '../../components/page.tsx';
import { Row, Rows } from '../../components/rows.tsx';
import { Empty } from '../../components/states.tsx';
import { copyText } from '../../lib/copy.ts';
import { hasCode } from '../../lib/explain.ts';
import { storage } from '../../lib/storage.ts';
import { useCleanerPageQuery, useFinishTaskMutation } from './api.ts';
import { ProblemDialog } from './problem-dialog.tsx';
import { TurnoverCard, WayIn } from './turnover-card.tsx';
import { type Reader, wordsIn } from './words.ts';

const POLLING = { pollingInterval: 60_000, skipPollingIfUnfocused: true };
/** After the first. The days beyond them are folded away. */
const DAYS_IN_SIGHT = 3;
const LANGUAGE_KEY = 'cleanerLanguage';

function Tasks({ tasks, homes, params, words }: Reader & Pick<Work, 'tasks' | 'homes'>) {
  const [finish, { isLoading }] = useFinishTaskMutation();
  if (tasks.length === 0) return null;
  return (
    <Section title={words.say('tasks')}>
      <Rows>
        {tasks.map(({ _id: taskId, property, text, doneAt }) => (
          <Row
            key={taskId}
            title={property.name}
            actions={
              <Button
                variant={doneAt ? 'quiet' : 'plain'}
                icon={doneAt ? Undo2 : Check}
                disabled={isLoading}
                onClick={() =>
                  finish({ params, body: { taskId, isDone: !doneAt } }).then(words.check)
                }
              >
                {words.say(doneAt ? 'undo' : 'done')}
              </Button>
            }
          >
            <p
              className={`wrap-anywhere whitespace-pre-wrap ${doneAt ? 'text-soft line-through' : ''}`}
            >
              {text}
            </p>
            {!doneAt && (
              <WayIn home={homes.find(({ _id }) => _id === property._id)} words={words} />
            )}
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

function Worksheet({
  work: { name, homes, turnovers, tasks, calendarUrl },
  ...reader
}: Reader & { work: Work }) {
  const { say, day } = reader.words;
  const [reportingAt, setReportingAt] = useState<string>();
  // What is overdue is today's work.
  const dayOf = ({ from, today }: Turnover) => day(from.date < today ? today : from.date, today);
  const [first, ...later] = [...new Set(turnovers.map(dayOf))];
  const listFor = (title: string) => (
    <Section key={title} title={title}>
      <ul className="grid grid-cols-1 gap-3">
        {turnovers
          .filter((it) => dayOf(it) === title)
          .map((turnover) => (
            <TurnoverCard
              key={turnover._id}
              turnover={turnover}
              home={homes.find(({ _id }) => _id === turnover.property._id)}
              onReport={() => setReportingAt(turnover.property._id)}
              {...reader}
            />
          ))}
      </ul>
    </Section>
  );

  return (
    <>
      <h1 className="text-2xl font-bold tracking-tight">{say('hello', { name })}</h1>
      {first ? listFor(first) : <Empty icon={Sparkles} text={say('empty')} />}
      <Tasks tasks={tasks} homes={homes} {...reader} />
      {later.slice(0, DAYS_IN_SIGHT).map(listFor)}
      {later.length > DAYS_IN_SIGHT && (
        <Collapsible title={say('later')}>{later.slice(DAYS_IN_SIGHT).map(listFor)}</Collapsible>
      )}
      <div className="grid gap-2">
        {homes[0] && (
          <Button icon={TriangleAlert} onClick={() => setReportingAt(homes[0]?._id)}>
            {say('report')}
          </Button>
        )}
        <a className={buttonClass()} href={calendarUrl.replace(/^https?:/, 'webcal:')}>
          <CalendarPlus />
          {say('calendar')}
        </a>
        <Button variant="quiet" icon={Copy} onClick={() => copyText(calendarUrl, say('copied'))}>
          {say('copyCalendar')}
        </Button>
      </div>
      {reportingAt && (
        <ProblemDialog
          homes={homes}
          propertyId={reportingAt}
          onClose={() => setReportingAt(undefined)}
          {...reader}
        />
      )}
    </>
  );
}

/** All that a cleaner has: no account, and nothing of the console around it. */
export default function CleanerPage() {
  const { token = '' } = useParams();
  const params = { token };
  const { data: work, error, refetch } = useCleanerPageQuery({ params }, POLLING);
  const [chosen, setChosen] = useState(() => storage.get(LANGUAGE_KEY));
  const language = pickLanguage([chosen, work?.language, ...navigator.languages]);
  const words = wordsIn(language);
  const { say } = words;
  const isGone = hasCode(error, 'NOT_FOUND');
  useTitle(say('title'));
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  function choose(code: string): void {
    storage.set(LANGUAGE_KEY, code);
    setChosen(code);
  }

  return (
    <main className="mx-auto grid max-w-xl grid-cols-1 gap-5 p-4 pb-10">
      <div className="flex items-center justify-between">
        <p className="flex items-center gap-2 font-semibold">
          <img src="/favicon.svg" alt="" className="size-7" />
          {say('title')}
        </p>
        <select
          aria-label={say('language')}
          className="min-h-10 rounded-xl bg-page px-2 text-soft"
          value={language}
          onChange={({ target }) => choose(target.value)}
        >
          {LANGUAGES.map((code) => (
            <option key={code} value={code} lang={code}>
              {LANGUAGE_NAMES[code]}
            </option>
          ))}
        </select>
      </div>
      {isGone && <Empty icon={Unlink} text={say('gone')} />}
      {!isGone && error && (
        <Notice tone="bad">
          {say('offline')}
          <Button onClick={refetch}>{say('retry')}</Button>
        </Notice>
      )}
      {!isGone && work && <Worksheet work={work} params={params} words={words} />}
      {!work && !error && (
        <p role="status" className="text-soft">
          {say('loading')}
        </p>
      )}
    </main>
  );
}
