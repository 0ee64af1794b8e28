import type { Context } from '../context.ts';
import { signalThread } from '../live/signals.ts';

/** Everything that the guest wrote goes. Their requests stay as the host's records, without notes. */
export async function eraseThread(
  context: Context,
  thread: { id: string; propertyId: string; guestId: string | null },
): Promise<void> {
  await context.db.transaction().execute(async (tx) => {
    await tx
      .updateTable('requests')
      .set({ note: '' })
      .where('guestId', '=', thread.guestId ?? '')
      .execute();
    await tx.deleteFrom('threads').where('id', '=', thread.id).execute();
  });
  await signalThread(context, thread);
}
