import type { CleanerPage, Turnover } from '@porchlight/shared/contract';
import { hasNoTime, isDue, readyItem } from '@porchlight/shared/rules/turnover';
import {
  AlarmClock,
  Check,
  DoorOpen,
  type LucideIcon,
  Repeat,
  TriangleAlert,
  Undo2,
  Users,
} from 'lucide-react';
import { useState } from 'react';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Collapsible } from '../../components/collapsible.tsx';
import { Notice } from '../../components/notice.tsx';
import { Badges } from '../../components/rows.tsx';
import { useTickMutation } from './api.ts';
import type { Reader } from './words.ts';

interface Props extends Reader {
  turnover: Turnover;
  home: CleanerPage['homes'][number] | undefined;
  onReport: () => void;
}

export function WayIn({ home, words }: Pick<Props, 'home' | 'words'>) {
  if (!home?.note) return null;
  return (
    <div className="rounded-xl bg-well p-3">
      <p className="text-sm font-semibold">{words.say('wayIn')}</p>
      <p className="wrap-anywhere whitespace-pre-wrap">{home.note}</p>
    </div>
  );
}

function Checklist({
  turnover: { _id: turnoverId, checklist },
  params,
  words,
}: Reader & { turnover: Turnover }) {
  const [tick] = useTickMutation();
  // A tick shows at once, on a line that may take seconds, and gives way to the next list that is read.
  const [ticked, setTicked] = useState({
    of: checklist,
    items: {} as Partial<Record<string, boolean>>,
  });
  const [pending, setPending] = useState(0);
  const own = pending > 0 || ticked.of === checklist ? ticked.items : {};
  const isChecked = ({ item, isChecked }: Turnover['checklist'][number]) => own[item] ?? isChecked;

  async function set(item: string, isDone: boolean): Promise<void> {
    setTicked({ of: checklist, items: { ...own, [item]: isDone } });
    setPending((count) => count + 1);
    const result = await tick({ params, body: { turnoverId, item, isDone } });
    setPending((count) => count - 1);
    if (result.error)
      setTicked((last) => ({ ...last, items: { ...last.items, [item]: undefined } }));
    words.check(result);
  }

  return (
    <Collapsible
      title={words.say('checklist', {
        done: checklist.filter(isChecked).length,
        total: checklist.length,
      })}
      className="gap-0!"
    >
      {checklist.map((entry) => {
        const ready = readyItem(entry.item);
        return (
          <label key={entry.item} className="flex min-h-11 items-center gap-3">
            <input
              type="checkbox"
              className="size-6 shrink-0 accent-ember"
              checked={isChecked(entry)}
              onChange={({ target }) => set(entry.item, target.checked)}
            />
            {ready ? words.say(`ready.${ready}`) : entry.item}
          </label>
        );
      })}
    </Collapsible>
  );
}

export function TurnoverCard({ turnover, home, onReport, ...reader }: Props) {
  const { params, words } = reader;
  const { say, clock, day } = words;
  const [tick, { isLoading }] = useTickMutation();
  const {
    _id: turnoverId,
    property,
    from,
    deadline,
    today,
    hasLeft,
    guestCount,
    doneAt,
  } = turnover;
  const isSameDay = deadline?.date === from.date;
  const isOpen = isDue(turnover) && !doneAt;
  const finish = (isDone: boolean) =>
    tick({ params, body: { turnoverId, isDone } }).then(words.check);
  const facts: [LucideIcon, string][] = [
    [DoorOpen, hasLeft ? say('left') : say('from', { time: clock(from.time) })],
    [
      AlarmClock,
      deadline
        ? say('deadline', {
            time: isSameDay
              ? clock(deadline.time)
              : `${day(deadline.date, today)}, ${clock(deadline.time)}`,
          })
        : say('noDeadline'),
    ],
  ];
  if (deadline)
    facts.push([Users, guestCount ? say('guests', { number: guestCount }) : say('guestsUnknown')]);

  return (
    <li className={`card grid grid-cols-1 gap-3 p-4 ${isOpen ? 'border-accent' : ''}`}>
      <div>
        <h3 className="text-lg font-semibold">{property.name}</h3>
        <p className="text-sm text-soft">{home?.address}</p>
        <Badges>
          {doneAt && (
            <Badge tone="good" icon={Check}>
              {say('isDone')}
            </Badge>
          )}
          {!doneAt && from.date < today && <Badge tone="bad">{say('overdue')}</Badge>}
          {!doneAt && isSameDay && (
            <Badge tone="accent" icon={Repeat}>
              {say('sameDay')}
            </Badge>
          )}
        </Badges>
      </div>
      {!doneAt && (
        <ul className="grid gap-1.5">
          {facts.map(([Icon, text]) => (
            <li key={text} className="flex gap-2.5">
              <Icon className="mt-0.5 text-ember" />
              {text}
            </li>
          ))}
        </ul>
      )}
      <Notice tone="bad">{!doneAt && hasNoTime(turnover) && say('noTime')}</Notice>
      {isOpen && (
        <>
          <WayIn home={home} words={words} />
          <Checklist turnover={turnover} {...reader} />
        </>
      )}
      {isDue(turnover) && (
        <div className="flex flex-wrap gap-2 *:grow">
          <Button icon={TriangleAlert} onClick={onReport}>
            {say('report')}
          </Button>
          <Button
            variant={doneAt ? 'quiet' : 'primary'}
            icon={doneAt ? Undo2 : Check}
            busy={isLoading}
            onClick={() => finish(!doneAt)}
          >
            {say(doneAt ? 'undo' : 'done')}
          </Button>
        </div>
      )}
    </li>
  );
}
