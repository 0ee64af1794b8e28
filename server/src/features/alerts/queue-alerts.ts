import { serverText } from '@porchlight/shared/i18n/server-texts';
import type { Row } from '../../db/schema.ts';
import { fromNow, HOUR, MINUTE } from '../../db/time.ts';
import { countAttempt } from '../../domain/base/attempts.ts';
import type { Listener, Tx } from '../../domain/base/changes.ts';
import type { AlertEvent } from '../../domain/base/job-queue.ts';
import { correctHandover } from '../../domain/conversations/post-message.ts';
import { saysUrgent } from '../../domain/conversations/says-urgent.ts';
import {
  isPaused,
  markAlerted,
  markInsisted,
  PRIORITY,
  priorityOf,
} from '../../domain/conversations/thread-state.ts';
import { Duty } from '../../domain/properties/duty.ts';
import { findGuest } from '../../domain/stays/guests.ts';
import { afterHours } from './after-hours.ts';
import { alertPeople } from './alert-team.ts';
import { alertAfterNight } from './held-alerts.ts';
import { PRESSING, ROUTINE, remindLater } from './reminders.ts';

/** A person who has the thread is probably looking at it, and gets this long to reply unprompted. */
const GRACE_MS = MINUTE;
const VISITOR_ALERTS_AN_HOUR = 5;
const CODE_ALERTS_AN_HOUR = 20;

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

/** Alerts whoever is on duty, unless they were alerted to this thread a moment ago. Where it cannot, it tells the guest. */
export const alertToEscalation =
  (rateLimits: boolean): Listener<'thread.escalated'> =>
  async (tx, { thread, message, reason }) => {
    const { id: threadId, propertyId, alertedAt, waitingSince } = thread;
    const priority = priorityOf(reason);
    const isPressing = priority >= PRIORITY.urgent;
    const { burstMs, reminderMs } = isPressing ? PRESSING : ROUTINE;
    const duty = await Duty.at(tx, propertyId);

    const { backAt, isQuiet } = duty.cover();
    // Whatever a guest adds to an alarm, or says to a person who is there, does not wait for the morning.
    const isCalm = !isPressing && thread.priority < PRIORITY.urgent;
    const isInsisted = isCalm && saysUrgent(message.content);
    const waitsUntil = isCalm && !isInsisted && !isPaused(thread) ? backAt : undefined;
    if (waitsUntil)
      await correctHandover(tx, message, afterHours(duty, waitsUntil, message.language));

    const event = { reason, propertyId, threadId, messageId: message.id, isInsisted };
    const alertAt = (time: number, name?: string, more?: Partial<AlertEvent>) =>
      alertPeople(tx, duty, duty.alerted('duty', time), { ...event, ...more }, { time, name });
    const cutsIn = isInsisted && (await markInsisted(tx, thread));
    const isNews = priority > thread.priority || !alertedAt;
    // Messages in a row are one matter. Each request, or note on one, is another.
    if (!isNews && !cutsIn && reason !== 'request' && alertedAt > fromNow(-burstMs)) {
      // A second alarm may be the graver, so it follows once the pause is over.
      const pauseEnd = Date.parse(alertedAt) + burstMs;
      if (isPressing || isInsisted)
        await alertAt(pauseEnd, `more-${threadId}-${pauseEnd}`, { isOfLatest: isPressing });
      return;
    }
    if (duty.routes.size === 0 || (await isFlood(tx, thread, priority, rateLimits)))
      return correctHandover(tx, message, serverText(message.language, 'handover.failed'));

    await markAlerted(tx, threadId, waitingSince);
    const heldUntil = isQuiet ? waitsUntil : undefined;
    const graceMs = !isPressing && isPaused(thread) ? GRACE_MS : 0;
    const matter = reason === 'request' ? message.id : `${threadId}-${Date.parse(waitingSince)}`;
    if (heldUntil) await alertAfterNight(tx, duty, { ...event, matter });
    else await alertAt(Date.now() + graceMs);
    // A pressing thread's reminders renew themselves, so they are started only once.
    if (!thread.isVisitor && (isNews || thread.priority < PRIORITY.urgent))
      await remindLater(
        tx,
        { ...event, waitingSince },
        (heldUntil ? heldUntil - Date.now() : 0) + reminderMs,
      );
  };
