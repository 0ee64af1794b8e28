import type { Db } from '../../db/schema.ts';
import { destinationOf } from '../../domain/accounts/alert-settings.ts';
import { type AlertEvent, enqueue } from '../../domain/base/job-queue.ts';
import { Duty } from '../../domain/properties/duty.ts';

export const jobPriorityOf = (reason: AlertEvent['reason']) =>
  reason === 'emergency' || reason === 'urgent' ? reason : 'normal';

interface Options {
  /** When to send it. */
  time?: number;
  /** What a reminder is about. */
  cause?: AlertEvent['reason'];
  /** Of alerts that wait together under one name, the first alone is sent. */
  name?: string;
}

/** One job for each person and channel, so that a dead webhook delays nobody's mail. */
export async function alertPeople(
  db: Db,
  { routes }: Duty,
  userIds: string[],
  event: AlertEvent,
  { time = Date.now(), cause = event.reason, name }: Options = {},
): Promise<void> {
  for (const userId of userIds) {
    for (const route of routes.get(userId) ?? []) {
      const destination = destinationOf(userId, route);
      await enqueue(
        db,
        'alert',
        { ...event, ...route, userId },
        {
          id: name && `${name}-${destination.replace(' ', '-')}`,
          userId,
          destination,
          priority: jobPriorityOf(cause),
          delayMs: time - Date.now(),
        },
      );
    }
  }
}

/** Alerts whoever is on duty at that time to something that is no conversation. */
export async function alertTeam(db: Db, event: AlertEvent, time = Date.now()): Promise<void> {
  const duty = await Duty.at(db, event.propertyId);
  await alertPeople(db, duty, duty.alerted('duty', time), event, { time });
}
