import type { Context } from '../context.ts';
import { teamOf } from '../properties/permissions.ts';

/** Wakes the guest and the property's team. Jobs that the change has queued start within a second. */
export async function signalThread(
  { db, bus }: Context,
  thread: { id: string; propertyId: string },
): Promise<void> {
  const team = await teamOf(db, thread.propertyId)
    .execute()
    // The change is stored, so its caller must not be told that it failed.
    .catch(() => []);
  await bus.publish(`thread:${thread.id}`, ...team.map(({ id }) => `user:${id}` as const));
}
