import { deleteInBatches } from '../../db/delete-in-batches.ts';
import type { Db } from '../../db/schema.ts';
import { firstIdAt } from '../../db/secrets.ts';

/** Deletes the stays that ended before a time, and the older guests who have no thread or request. */
export async function deleteOldStaysAndGuests(db: Db, before: string): Promise<void> {
  const guests = db
    .selectFrom('guests')
    .leftJoin('threads', 'threads.guestId', 'guests.id')
    .leftJoin('requests', 'requests.guestId', 'guests.id')
    .select('guests.id')
    .where('guests.id', '<', firstIdAt(before))
    .where('threads.id', 'is', null)
    .where('requests.id', 'is', null);
  await deleteInBatches(db, 'guests', guests);
  await db.deleteFrom('stays').where('checkOut', '<', before.slice(0, 10)).execute();
}
