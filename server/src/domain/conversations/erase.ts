import { deleteInBatches } from '../../db/delete-in-batches.ts';
import type { Db, Row } from '../../db/schema.ts';
import { firstIdAt } from '../../db/secrets.ts';
import type { Tx } from '../base/changes.ts';
import type { PropertyIds } from '../properties/permissions.ts';
import { rebuildSearchText } from './search-text.ts';

/** Everything that the guest wrote goes. Their requests stay as the host's records, without notes. */
export async function eraseThread(tx: Tx, thread: Row<'threads'>): Promise<void> {
  await tx
    .updateTable('requests')
    .set({ note: '' })
    .where('guestId', '=', thread.guestId ?? '')
    .execute();
  await tx.deleteFrom('threads').where('id', '=', thread.id).execute();
  tx.record({ type: 'thread.updated', thread });
  tx.record({ type: 'data.erased' });
}

/**
 * Comes before deleting these properties. Years of messages in one statement would hold everyone up,
 * and a guest's message takes its thread and then its property, the reverse of a cascade.
 */
export function eraseThreadsAt(db: Db, propertyIds: PropertyIds): Promise<void> {
  return deleteInBatches(
    db,
    'threads',
    db.selectFrom('threads').select('id').where('propertyId', 'in', propertyIds),
  );
}

/** Erases what was written before a time: idle threads whole, and the start of the others. */
export async function eraseOldMessages(db: Db, before: string): Promise<void> {
  const oldId = firstIdAt(before);
  const idle = db
    .selectFrom('threads')
    .select('id')
    .where('id', '<', oldId)
    .where((eb) => eb('lastMessageAt', 'is', null).or('lastMessageAt', '<', before))
    // Timed messages leave that time alone.
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('messages')
            .select('id')
            .whereRef('threadId', '=', 'threads.id')
            .where('author', '=', 'timer')
            .where('id', '>=', oldId),
        ),
      ),
    );
  await deleteInBatches(db, 'threads', idle);
  await db.transaction().execute(async (tx) => {
    const trimmed = await tx
      .deleteFrom('messages')
      .where('id', '<', oldId)
      .returning('threadId')
      .execute();
    for (const id of new Set(trimmed.map(({ threadId }) => threadId)))
      await rebuildSearchText(tx, id);
  });
  await db.deleteFrom('threadNotes').where('id', '<', oldId).execute();
  await db
    .updateTable('requests')
    .set({ note: '' })
    .where('id', '<', oldId)
    .where('note', '!=', '')
    .execute();
}
