import type { Db, Row } from '../../db/schema.ts';
import { fromNow, HOUR, MINUTE, now } from '../../db/time.ts';
import { countAttempt } from '../auth/attempts.ts';
import type { Context } from '../context.ts';
import { isPaused, PRIORITY } from '../inbox/thread-state.ts';
import { enqueue, type Occasion, type Payloads } from '../jobs/queue.ts';
import { teamOf } from '../properties/permissions.ts';
import { routesTo } from './alert-settings.ts';

const ROUTINE = { priority: PRIORITY.waiting, burstMs: 10 * MINUTE, reminderMs: 15 * MINUTE };
const URGENT = { priority: PRIORITY.emergency, burstMs: MINUTE, reminderMs: 5 * MINUTE };
/** A person who has the thread is probably looking at it, and gets this long to reply unprompted. */
const GRACE_MS = MINUTE;
const VISITOR_ALERTS_AN_HOUR = 5;
const CODE_ALERTS_AN_HOUR = 20;

/** One job for each person and channel, so that a dead webhook delays nobody's mail. */
export async function alertTeam(db: Db, occasion: Occasion, delayMs = 0): Promise<void> {
  for (const { id: userId } of await teamOf(db, occasion.propertyId).execute()) {
    for (const route of await routesTo(db, userId)) {
      await enqueue(db, 'alert', { ...occasion, ...route, userId }, { userId, delayMs });
    }
  }
}

/** Whoever has a code can be a new guest as often as they like. Emergencies have an allowance of their own. */
async function isFlood(
  { settings }: Context,
  tx: Db,
  { isVisitor, propertyId, guestId }: Row<'threads'>,
  priority: number,
): Promise<boolean> {
  const countFor = async (source: string) =>
    (await countAttempt(tx, { key: `alerts ${source} ${priority}`, windowMs: HOUR })).count;
  if (isVisitor) return (await countFor(propertyId)) > VISITOR_ALERTS_AN_HOUR;
  if (!settings.rateLimits) return false;
  const guest = await tx
    .selectFrom('guests')
    .select('accessCodeId')
    .where('id', '=', guestId ?? '')
    .executeTakeFirst();
  return (await countFor(guest?.accessCodeId ?? '')) > CODE_ALERTS_AN_HOUR;
}

/** Marks a thread as needing a person, and alerts its team. The caller's transaction holds the row. */
export async function escalate(
  context: Context,
  tx: Db,
  thread: Row<'threads'>,
  reason: 'question' | 'emergency' | 'request',
  messageId: string,
): Promise<void> {
  const { id: threadId, propertyId, alertedAt } = thread;
  const { priority, burstMs, reminderMs } = reason === 'emergency' ? URGENT : ROUTINE;
  const waitingSince = thread.waitingSince ?? thread.lastMessageAt ?? now();
  const isSameBurst = priority <= thread.priority && (alertedAt ?? '') > fromNow(-burstMs);
  const isAlerting = !isSameBurst && !(await isFlood(context, tx, thread, priority));

  await tx
    .updateTable('threads')
    .set({
      priority: Math.max(priority, thread.priority),
      waitingSince,
      wasEscalated: 1,
      alertedAt: isAlerting ? now() : alertedAt,
    })
    .where('id', '=', threadId)
    .execute();
  if (!isAlerting) return;

  const occasion = { reason, propertyId, threadId, messageId };
  await alertTeam(tx, occasion, reason !== 'emergency' && isPaused(thread) ? GRACE_MS : 0);
  if (thread.isVisitor) return;
  const once = { id: `remind ${threadId} ${waitingSince} ${priority}`, delayMs: reminderMs };
  await enqueue(tx, 'remind', { ...occasion, waitingSince }, once);
}

export async function remind(
  { db }: Context,
  { waitingSince, ...occasion }: Payloads['remind'],
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const stillWaiting = await tx
      .updateTable('threads')
      .set({ alertedAt: now() })
      .where((eb) => eb.and({ id: occasion.threadId, waitingSince }))
      .returning('id')
      .executeTakeFirst();
    if (stillWaiting) await alertTeam(tx, { ...occasion, reason: 'reminder' });
  });
}
