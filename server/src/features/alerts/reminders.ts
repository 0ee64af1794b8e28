import { HOUR, MINUTE } from '../../db/time.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { enqueue, moveJobs, type Payloads } from '../../domain/base/job-queue.ts';
import { assigneeOf } from '../../domain/conversations/teamwork.ts';
import { markAlerted, PRIORITY, priorityOf } from '../../domain/conversations/thread-state.ts';
import { Duty } from '../../domain/properties/duty.ts';
import { alertPeople, jobPriorityOf } from './alert-team.ts';

export const ROUTINE = { burstMs: 10 * MINUTE, reminderMs: 15 * MINUTE };
export const PRESSING = { burstMs: MINUTE, reminderMs: 5 * MINUTE };
/** After this many, a pressing thread's reminders come hourly. */
const QUICK_REMINDERS = 6;

export function remindLater(tx: Tx, reminder: Payloads['remind'], delayMs: number): Promise<void> {
  const { threadId, waitingSince, reason, isInsisted, round = 0 } = reminder;
  const id = `${isInsisted ? 'insist' : 'remind'} ${threadId} ${waitingSince} ${priorityOf(reason)} ${round}`;
  return enqueue(tx, 'remind', reminder, { id, delayMs, priority: jobPriorityOf(reason) });
}

/** Makes a question's reminder follow an alert that is now sent at `time`. */
export const moveReminder = (tx: Tx, threadId: string, time: number): Promise<void> =>
  moveJobs(tx, `remind ${threadId} `, time + ROUTINE.reminderMs);

/**
 * Once for a question, and for a lock-out or an emergency until it is settled. The first also goes to
 * the next person on the rota, the owner and the assignee, and the later ones to the whole team.
 */
export async function remind(tx: Tx, reminder: Payloads['remind']): Promise<void> {
  const { waitingSince, round = 0, ...event } = reminder;
  const priority = priorityOf(event.reason);
  if (!(await markAlerted(tx, event.threadId, waitingSince, priority))) return;
  const isPressing = priority >= PRIORITY.urgent;
  const duty = await Duty.at(tx, event.propertyId);
  const time = isPressing || event.isInsisted ? Date.now() : duty.afterNight(Date.now());
  const people = new Set([
    ...duty.alerted(round === 0 ? 'next' : 'everyone', time),
    (await assigneeOf(tx, event.threadId)) ?? '',
  ]);
  await alertPeople(
    tx,
    duty,
    [...people],
    { ...event, reason: 'reminder' },
    { time, cause: event.reason },
  );
  if (!isPressing) return;
  const next = round + 1;
  await remindLater(
    tx,
    { ...reminder, round: next },
    next < QUICK_REMINDERS ? PRESSING.reminderMs : HOUR,
  );
}
