import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import type { Listener } from '../../domain/base/changes.ts';
import { type AlertEvent, withdrawJobs } from '../../domain/base/job-queue.ts';
import { Duty } from '../../domain/properties/duty.ts';
import { propertyIdsOf } from '../../domain/properties/properties.ts';
import { alertPeople } from './alert-team.ts';
import { moveReminder } from './reminders.ts';

/** Alerts whoever is on duty now or, in the night, when that is over. Returns the time. */
export async function alertAfterNight(
  db: Db,
  duty: Duty,
  { matter = newId(), ...event }: AlertEvent,
): Promise<number> {
  const time = duty.afterNight(Date.now());
  await alertPeople(
    db,
    duty,
    duty.alerted('duty', time),
    { ...event, matter },
    { time, name: `held-${matter}` },
  );
  return time;
}

/** What waits for the morning follows a change of the night, or of who comes on duty after it. */
export const replanHeldAlerts: Listener<'rota.saved'> = async (tx, { ownerId }) => {
  const homes = await propertyIdsOf(tx, ownerId);
  const held = await withdrawJobs(tx, 'alert', 'held-', ({ propertyId }) =>
    homes.includes(propertyId),
  );
  for (const { userId, channel, subscriptionId, ...event } of held) {
    const time = await alertAfterNight(tx, await Duty.at(tx, event.propertyId), event);
    if (event.threadId) await moveReminder(tx, event.threadId, time);
  }
};
