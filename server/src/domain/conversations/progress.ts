import type { Db, Row } from '../../db/schema.ts';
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

/** Whoever had read up to this message has nothing new to read. */
export async function skipInReading(
  tx: Tx,
  { threadId, position }: Row<'messages'>,
): Promise<void> {
  await tx
    .updateTable('threadReads')
    .set({ position })
    .where((eb) => eb.and({ threadId, position: position - 1 }))
    .execute();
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
