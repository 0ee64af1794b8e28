import type { Db, Row } from '../../db/schema.ts';
import { fromNow, HOUR, MINUTE } from '../../db/time.ts';
import { routesTo } from '../../domain/accounts/alert-settings.ts';
import { countAttempt } from '../../domain/base/attempts.ts';
import type { Listener, Tx } from '../../domain/base/changes.ts';
import { type AlertEvent, enqueue, type Payloads } from '../../domain/base/job-queue.ts';
import { isPaused, markAlerted, priorityOf } from '../../domain/conversations/thread-state.ts';
import { usersWhoCan } from '../../domain/properties/permissions.ts';
import { findGuest } from '../../domain/stays/guests.ts';

const ROUTINE = { burstMs: 10 * MINUTE, reminderMs: 15 * MINUTE };
const URGENT = { burstMs: MINUTE, reminderMs: 5 * MINUTE };
/** A person who has the thread is probably looking at it, and gets this long to reply unprompted. */
const GRACE_MS = MINUTE;
const VISITOR_ALERTS_AN_HOUR = 5;
const CODE_ALERTS_AN_HOUR = 20;

/** One job for each person and channel, so that a dead webhook delays nobody's mail. */
async function alertTeam(db: Db, event: AlertEvent, delayMs = 0): Promise<void> {
  for (const userId of await usersWhoCan(db, 'alerts:receive', event.propertyId)) {
    for (const route of await routesTo(db, userId)) {
      await enqueue(db, 'alert', { ...event, ...route, userId }, { userId, delayMs });
    }
  }
}

/** Whoever has a code can be a new guest as often as they like. Emergencies have an allowance of their own. */
async function isFlood(
  tx: Tx,
  { isVisitor, propertyId, guestId }: Row<'threads'>,
  priority: number,
  rateLimits: boolean,
): Promise<boolean> {
  const countFor = async (source: string) =>
    (await countAttempt(tx, { key: `alerts ${source} ${priority}`, windowMs: HOUR })).count;
  if (isVisitor) return (await countFor(propertyId)) > VISITOR_ALERTS_AN_HOUR;
  if (!rateLimits) return false;
  return (await countFor((await findGuest(tx, guestId))?.accessCodeId ?? '')) > CODE_ALERTS_AN_HOUR;
}

/** Alerts the team, unless it was alerted to this thread a moment ago, and sets one reminder. */
export const alertToEscalation =
  (rateLimits: boolean): Listener<'thread.escalated'> =>
  async (tx, { thread, message, reason }) => {
    const { id: threadId, propertyId, alertedAt, waitingSince } = thread;
    const { burstMs, reminderMs } = reason === 'emergency' ? URGENT : ROUTINE;
    const priority = priorityOf(reason);
    const isSameBurst = priority <= thread.priority && (alertedAt ?? '') > fromNow(-burstMs);
    if (isSameBurst || (await isFlood(tx, thread, priority, rateLimits))) return;

    const event = { reason, propertyId, threadId, messageId: message.id };
    await markAlerted(tx, threadId, waitingSince);
    await alertTeam(tx, event, reason !== 'emergency' && isPaused(thread) ? GRACE_MS : 0);
    if (thread.isVisitor) return;
    const once = { id: `remind ${threadId} ${waitingSince} ${priority}`, delayMs: reminderMs };
    await enqueue(tx, 'remind', { ...event, waitingSince }, once);
  };

export const alertToGuessing: Listener<'pin.guessed'> = (tx, { propertyId }) =>
  alertTeam(tx, { reason: 'pin', propertyId });

export async function remind(
  tx: Tx,
  { waitingSince, ...event }: Payloads['remind'],
): Promise<void> {
  if (await markAlerted(tx, event.threadId, waitingSince))
    await alertTeam(tx, { ...event, reason: 'reminder' });
}
