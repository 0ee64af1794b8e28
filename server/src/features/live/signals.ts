import type { Context } from '../context.ts';
import { teamOf } from '../properties/permissions.ts';

/** Wakes the guest, the property's team, and the jobs that the change may have queued. */
export async function signalThread(
  { db, bus }: Context,
  thread: { id: string; propertyId: string },
): Promise<void> {
  const team = await teamOf(db, thread.propertyId)
    .execute()
    // The change is stored, so its caller must not be told that it failed.
    .catch(() => []);
  await bus.publish('jobs', `thread:${thread.id}`, ...team.map(({ id }) => `user:${id}` as const));
}
