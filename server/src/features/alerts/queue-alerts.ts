import { serverText } from '@porchlight/shared/i18n/server-texts';
import type { Db, Row } from '../../db/schema.ts';
import { fromNow, HOUR, MINUTE } from '../../db/time.ts';
import { destinationOf, routesTo } from '../../domain/accounts/alert-settings.ts';
import { countAttempt } from '../../domain/base/attempts.ts';
import type { Listener, Tx } from '../../domain/base/changes.ts';
import { type AlertEvent, enqueue, type Payloads } from '../../domain/base/job-queue.ts';
import { correctHandover } from '../../domain/conversations/post-message.ts';
import {
  isPaused,
  markAlerted,
  PRIORITY,
  priorityOf,
} from '../../domain/conversations/thread-state.ts';
import { usersWhoCan } from '../../domain/properties/permissions.ts';
import { findGuest } from '../../domain/stays/guests.ts';
import { questionsAt } from '../../domain/stays/questions.ts';

const ROUTINE = { burstMs: 10 * MINUTE, reminderMs: 15 * MINUTE };
const PRESSING = { burstMs: MINUTE, reminderMs: 5 * MINUTE };
/** After this many, a pressing thread's reminders come hourly. */
const QUICK_REMINDERS = 6;
/** A person who has the thread is probably looking at it, and gets this long to reply unprompted. */
const GRACE_MS = MINUTE;
const VISITOR_ALERTS_AN_HOUR = 5;
const CODE_ALERTS_AN_HOUR = 20;

/** Each person of the team, once for each of their channels. */
async function recipientsAt(db: Db, propertyId: string) {
  const recipients = [];
  for (const userId of await usersWhoCan(db, 'alerts:receive', propertyId))
    recipients.push(...(await routesTo(db, userId)).map((route) => ({ ...route, userId })));
  return recipients;
}

const jobPriorityOf = (reason: AlertEvent['reason']) =>
  reason === 'emergency' || reason === 'urgent' ? reason : 'normal';

/** One job for each person and channel, so that a dead webhook delays nobody's mail. */
async function alertTeam(
  db: Db,
  event: AlertEvent,
  { delayMs = 0, cause = event.reason } = {},
): Promise<void> {
  for (const { userId, ...route } of await recipientsAt(db, event.propertyId)) {
    const place = {
      userId,
      destination: destinationOf(userId, route),
      priority: jobPriorityOf(cause),
    } as const;
    await enqueue(db, 'alert', { ...event, ...route, userId }, { ...place, delayMs });
  }
}

/** Whoever has a code can be a new guest as often as they like. Each priority has an allowance of its own. */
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

function remindLater(tx: Tx, reminder: Payloads['remind'], delayMs: number): Promise<void> {
  const { threadId, waitingSince, reason, round = 0 } = reminder;
  const id = `remind ${threadId} ${waitingSince} ${priorityOf(reason)} ${round}`;
  return enqueue(tx, 'remind', reminder, { id, delayMs, priority: jobPriorityOf(reason) });
}

/** Alerts the team, unless it was alerted to this thread a moment ago. Where it cannot, it tells the guest. */
export const alertToEscalation =
  (rateLimits: boolean): Listener<'thread.escalated'> =>
  async (tx, { thread, message, reason }) => {
    const { id: threadId, propertyId, alertedAt, waitingSince } = thread;
    const priority = priorityOf(reason);
    const isPressing = priority >= PRIORITY.urgent;
    const { burstMs, reminderMs } = isPressing ? PRESSING : ROUTINE;
    const isNews = priority > thread.priority || !alertedAt;
    // Messages in a row are one matter. Each request, or note on one, is another.
    if (!isNews && reason !== 'request' && alertedAt > fromNow(-burstMs)) return;

    const hasNoChannel = (await recipientsAt(tx, propertyId)).length === 0;
    if (hasNoChannel || (await isFlood(tx, thread, priority, rateLimits)))
      return correctHandover(tx, message, serverText(message.language, 'handover.failed'));

    const event = { reason, propertyId, threadId, messageId: message.id };
    await markAlerted(tx, threadId, waitingSince);
    await alertTeam(tx, event, { delayMs: !isPressing && isPaused(thread) ? GRACE_MS : 0 });
    // A pressing thread's reminders renew themselves, so they are started only once.
    if (!thread.isVisitor && (isNews || thread.priority < PRIORITY.urgent))
      await remindLater(tx, { ...event, waitingSince }, reminderMs);
  };

export const alertToGuessing: Listener<'pin.guessed'> = (tx, { propertyId }) =>
  alertTeam(tx, { reason: 'pin', propertyId });

/** At once, and again when a stay in question should open. */
export const alertToQuestions: Listener<'calendar.applied'> = async (tx, { propertyId, asked }) => {
  const questions = await questionsAt(tx, propertyId);
  const first = questions.find(({ id, question }) => !asked.includes(`${id} ${question}`));
  if (!first) return;
  await alertTeam(tx, { reason: 'stay', propertyId });
  const untilOpening = Date.parse(first.opensAt) - Date.now();
  if (untilOpening > HOUR)
    await alertTeam(tx, { reason: 'stay', propertyId }, { delayMs: untilOpening });
};

export const alertToCutOff: Listener<'stay.cutOff'> = (tx, { propertyId, stayId }) =>
  alertTeam(tx, { reason: 'stay', propertyId, stayId });

/** Guests who take it back and say it again are news only once an hour. */
export const alertToLeaving: Listener<'stay.left'> = async (tx, { propertyId, stayId }) => {
  const { count } = await countAttempt(tx, { key: `left ${stayId}`, windowMs: HOUR });
  if (count === 1) await alertTeam(tx, { reason: 'left', propertyId, stayId });
};

export const alertToSecrets: Listener<'texts.restricted'> = (tx, { propertyId }) =>
  alertTeam(tx, { reason: 'secret', propertyId });

/** Once for a question, and for a lock-out or an emergency until it is settled. */
export async function remind(tx: Tx, reminder: Payloads['remind']): Promise<void> {
  const { waitingSince, round = 0, ...event } = reminder;
  const priority = priorityOf(event.reason);
  if (!(await markAlerted(tx, event.threadId, waitingSince, priority))) return;
  await alertTeam(tx, { ...event, reason: 'reminder' }, { cause: event.reason });
  if (priority < PRIORITY.urgent) return;
  const next = round + 1;
  await remindLater(
    tx,
    { ...reminder, round: next },
    next < QUICK_REMINDERS ? PRESSING.reminderMs : HOUR,
  );
}
