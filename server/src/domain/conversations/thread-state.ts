import type { InboxThread } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { type Expression, expressionBuilder, type SqlBool } from 'kysely';
import type { Db, Row, Tables } from '../../db/schema.ts';
import { fromNow, MINUTE, now } from '../../db/time.ts';
import type { Escalation, Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import { messagesOf } from './history.ts';

type Thread = Row<'threads'>;

export const PRIORITY = { none: 0, waiting: 1, urgent: 2, emergency: 3 };

const INSISTING_MS = 10 * MINUTE;
const NOT_WAITING = {
  priority: PRIORITY.none,
  waitingSince: null,
  alertedAt: null,
  alarmSince: null,
  insistedAt: null,
};

const takenOver = () => ({
  pausedUntil: fromNow(LIMITS.takeoverMinutes * MINUTE),
  wasEscalated: 1 as const,
});

const handedBack = () => ({ pausedUntil: null });

/** What a person can do to a thread, and what that does to the assistant's pause. */
const ACTIONS = {
  reply: takenOver,
  'take-over': takenOver,
  acknowledge: takenOver,
  'hand-back': handedBack,
  resolve: handedBack,
};

type Action = keyof typeof ACTIONS;

/** Whether a person has the thread. It lapses by itself, so a host who falls asleep strands nobody. */
export function isPaused({ pausedUntil }: Pick<Thread, 'pausedUntil'>): boolean {
  return pausedUntil !== null && pausedUntil > now();
}

export function stateOf(thread: Pick<Thread, 'pausedUntil' | 'priority'>): InboxThread['state'] {
  if (thread.priority === PRIORITY.emergency) return 'emergency';
  if (thread.priority > PRIORITY.none) return 'waiting';
  return isPaused(thread) ? 'person' : 'assistant';
}

/** Nobody ends an emergency in passing: a reply may be about something else. */
function settles(action: Action, { priority }: Thread): boolean {
  if (priority === PRIORITY.emergency) return action === 'resolve' || action === 'acknowledge';
  return priority > PRIORITY.none && (action === 'resolve' || action === 'reply');
}

/** Of the messages after a position that called for a person, the first of the gravest. */
async function gravestAfter(tx: Tx, threadId: string, position: number) {
  const later = await messagesOf(tx, threadId)
    .where('position', '>', position)
    .orderBy('position')
    .execute();
  const calls = later.flatMap((message) => {
    const alert = later.find(({ replyTo }) => replyTo === message.id)?.alert;
    const reason = message.requestId ? 'request' : alert && escalationOf(alert);
    return reason ? { message, reason } : [];
  });
  return calls.sort((a, b) => priorityOf(b.reason) - priorityOf(a.reason))[0];
}

/** An action settles only what its author had `seen`. Without that position, they have seen it all. */
export async function changeState(
  tx: Tx,
  id: string,
  action: Action,
  seen?: number,
): Promise<void> {
  const update = tx.updateTable('threads').where('id', '=', id);
  const thread = await update
    .set(ACTIONS[action]())
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('conversation'));
  tx.record({ type: 'thread.updated', thread });
  const unseen = seen === undefined ? undefined : await gravestAfter(tx, id, seen);
  if (action === 'resolve' && !unseen) await update.set({ troubleSince: null }).execute();
  if (!settles(action, thread)) return;

  if (!unseen) {
    await update.set(NOT_WAITING).execute();
    // The alarm has been heard, and the guest is still to be answered.
    if (action !== 'acknowledge') return;
    await resumeWait(tx, id);
    const unanswered = messagesOf(tx, id).where('alert', '=', 'emergency').where(isUnanswered());
    if (await unanswered.executeTakeFirst())
      await update.set({ alarmSince: thread.waitingSince }).execute();
    return;
  }
  // A wait whose alerts or reminders cover that message goes on. Any other starts anew from it.
  const { message, reason } = unseen;
  const isCovered =
    priorityOf(reason) === thread.priority &&
    (thread.priority > PRIORITY.waiting || message.createdAt === thread.waitingSince);
  if (!isCovered) await escalate(tx, { ...thread, ...NOT_WAITING }, message, reason);
}

/** A reply does not end it: "a plumber is on the way" mends nothing. Resolving does. */
export async function noteTrouble(tx: Tx, id: string): Promise<void> {
  const thread = tx.updateTable('threads').where('id', '=', id);
  await thread.set({ troubleSince: now() }).where('troubleSince', 'is', null).execute();
}

/** Whether any of a stay's guests has unresolved trouble, or still waits for a person. */
export async function hasTrouble(db: Db, stayId: string): Promise<boolean> {
  const troubled = await db
    .selectFrom('guests')
    .innerJoin('threads', 'threads.guestId', 'guests.id')
    .select('threads.id')
    .where('stayId', '=', stayId)
    .where((eb) => eb('troubleSince', 'is not', null).or('priority', '>', PRIORITY.none))
    .executeTakeFirst();
  return Boolean(troubled);
}

/** Puts a thread back among those that need a person, with no alert. */
export async function resumeWait(tx: Tx, id: string): Promise<void> {
  await tx
    .updateTable('threads')
    .set({ priority: PRIORITY.waiting, waitingSince: now() })
    .where((eb) => eb.and({ id, priority: PRIORITY.none }))
    .execute();
}

export const escalationOf = (alert: NonNullable<Row<'messages'>['alert']>): Escalation =>
  alert === 'routine' ? 'question' : alert;

export const priorityOf = (reason: Escalation): number =>
  reason === 'emergency' || reason === 'urgent' ? PRIORITY[reason] : PRIORITY.waiting;

/** Marks a thread as needing a person, because of one of its messages. */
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

/** Notes that a guest calls their wait urgent. False if they did so a moment ago. */
export async function markInsisted(db: Db, { id, insistedAt }: Thread): Promise<boolean> {
  if (insistedAt && insistedAt > fromNow(-INSISTING_MS)) return false;
  await db.updateTable('threads').set({ insistedAt: now() }).where('id', '=', id).execute();
  return true;
}

/** Ends a thread's wait, unless a request or a question other than those just `answered` is open. */
export async function endWaitIfDone(
  tx: Tx,
  { id, guestId, waitingSince, priority }: Thread,
  answered: string[] = [],
): Promise<void> {
  if (!waitingSince || priority === PRIORITY.emergency) return;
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

/** Times from a clock that ran ahead would pause the assistant, and silence alerts, until then. */
export async function resetFutureThreads(db: Db): Promise<void> {
  const threads = db.updateTable('threads');
  const { pausedUntil } = takenOver();
  await threads.set(handedBack()).where('pausedUntil', '>', pausedUntil).execute();
  await threads.set({ alertedAt: null }).where('alertedAt', '>', now()).execute();
  await threads.set({ lastMessageAt: now() }).where('lastMessageAt', '>', now()).execute();
}
