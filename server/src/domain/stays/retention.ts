import { deleteInBatches } from '../../db/delete-in-batches.ts';
import type { Db } from '../../db/schema.ts';
import { firstIdAt } from '../../db/secrets.ts';

/** Deletes the stays that ended before a time, and the older guests who have no thread or request. */
export async function deleteOldStaysAndGuests(db: Db, before: string): Promise<void> {
  const guests = db
    .selectFrom('guests')
    .select('id')
    .where('id', '<', firstIdAt(before))
    .where(({ not, or, exists, selectFrom }) =>
      not(
        or([
          exists(selectFrom('threads').select('id').whereRef('guestId', '=', 'guests.id')),
          exists(selectFrom('requests').select('id').whereRef('guestId', '=', 'guests.id')),
        ]),
      ),
    );
  await deleteInBatches(db, 'guests', guests);
  await db.deleteFrom('stays').where('checkOut', '<', before.slice(0, 10)).execute();
}
