import type { Db } from '../../db/schema.ts';
import type { Tx } from '../base/changes.ts';

// How far through a thread each of its readers has been brought.

export async function markRead(
  tx: Tx,
  userId: string,
  threadId: string,
  position: number,
): Promise<void> {
  await tx
    .insertInto('threadReads')
    .values({ threadId, userId, position })
    .onConflict((conflict) =>
      conflict
        .columns(['threadId', 'userId'])
        .doUpdateSet({ position })
        .where('threadReads.position', '<', position),
    )
    .execute();
  tx.record({ type: 'thread.read', userId });
}

/** Returns the thread, unless it was erased meanwhile. */
export function markMailed(db: Db, threadId: string, mailedPosition: number) {
  return db
    .updateTable('threads')
    .set({ mailedPosition })
    .where('id', '=', threadId)
    .returningAll()
    .executeTakeFirst();
}
