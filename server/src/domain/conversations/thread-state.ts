import type { InboxThread } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { type Expression, expressionBuilder, type SqlBool } from 'kysely';
import type { Db, Row, Tables } from '../../db/schema.ts';
import { fromNow, MINUTE, now } from '../../db/time.ts';
import type { Escalation, Tx } from '../base/changes.ts';

type Thread = Row<'threads'>;

export const PRIORITY = { none: 0, waiting: 1, urgent: 2, emergency: 3 };

const NOT_WAITING = { priority: PRIORITY.none, waitingSince: null, alertedAt: null };

const takenOver = () => ({
  pausedUntil: fromNow(LIMITS.takeoverMinutes * MINUTE),
  wasEscalated: 1 as const,
});

/** What a person can do to a thread, and the state in which it leaves it. */
const TRANSITIONS = {
  reply: () => ({ ...NOT_WAITING, ...takenOver() }),
  'take-over': takenOver,
  'hand-back': () => ({ pausedUntil: null }),
  resolve: () => ({ ...NOT_WAITING, pausedUntil: null }),
};

/** Whether a person has the thread. It lapses by itself, so a host who falls asleep strands nobody. */
export function isPaused({ pausedUntil }: Pick<Thread, 'pausedUntil'>): boolean {
  return pausedUntil !== null && pausedUntil > now();
}

export function stateOf(thread: Pick<Thread, 'pausedUntil' | 'priority'>): InboxThread['state'] {
  if (thread.priority === PRIORITY.emergency) return 'emergency';
  if (thread.priority > PRIORITY.none) return 'waiting';
  return isPaused(thread) ? 'person' : 'assistant';
}

export async function changeState(
  tx: Tx,
  thread: Thread,
  action: keyof typeof TRANSITIONS,
): Promise<void> {
  await tx.updateTable('threads').set(TRANSITIONS[action]()).where('id', '=', thread.id).execute();
  tx.record({ type: 'thread.updated', thread });
}

export const priorityOf = (reason: Escalation): number =>
  reason === 'emergency' || reason === 'urgent' ? PRIORITY[reason] : PRIORITY.waiting;

/** Marks a thread as needing a person, because of its newest message. */
export async function escalate(
  tx: Tx,
  thread: Thread,
  message: Row<'messages'>,
  reason: Escalation,
): Promise<void> {
  const waitingSince = thread.waitingSince ?? message.createdAt;
  const priority = Math.max(priorityOf(reason), thread.priority);
  await tx
    .updateTable('threads')
    .set({ priority, waitingSince, wasEscalated: 1 })
    .where('id', '=', thread.id)
    .execute();
  tx.record({ type: 'thread.escalated', thread: { ...thread, waitingSince }, message, reason });
}

/** Notes that the team was alerted to a wait. False if that wait is over, or has risen above `priority`. */
export async function markAlerted(
  db: Db,
  id: string,
  waitingSince: string,
  priority = PRIORITY.emergency,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('threads')
    .set({ alertedAt: now() })
    .where((eb) => eb.and({ id, waitingSince }))
    .where('priority', '<=', priority)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Ends a thread's wait, unless a request or a question other than those just `answered` is open. */
export async function endWaitIfDone(
  tx: Tx,
  { id, guestId, waitingSince }: Thread,
  answered: string[] = [],
): Promise<void> {
  if (!waitingSince) return;
  const requests = tx
    .selectFrom('requests')
    .select('id')
    .where((eb) => eb.and({ guestId: guestId ?? '', status: 'open' }));
  const questions = tx
    .selectFrom('messages')
    .select('id')
    .where('threadId', '=', id)
    .where('alert', 'is not', null)
    .where('replyTo', 'not in', ['', ...answered])
    .where('createdAt', '>=', waitingSince);
  await tx
    .updateTable('threads')
    .set(NOT_WAITING)
    .where('id', '=', id)
    .where(({ not, or, exists }) => not(or([exists(requests), exists(questions)])))
    .execute();
}

/** For a query on `messages`: no person has written in the thread since this one. */
export function isUnanswered(): Expression<SqlBool> {
  const { not, exists, selectFrom } = expressionBuilder<Tables, 'messages'>();
  const replies = selectFrom('messages as later')
    .select('later.id')
    .whereRef('later.threadId', '=', 'messages.threadId')
    .whereRef('later.position', '>', 'messages.position')
    .where('later.author', '=', 'host');
  return not(exists(replies));
}
