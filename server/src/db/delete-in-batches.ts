import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from './schema.ts';

const BATCH = 200;

/** Deletes the rows that a query finds in short statements, so that guests are answered between them. */
export async function deleteInBatches(
  db: Db,
  table: 'threads' | 'deliveries' | 'guests',
  found: SelectQueryBuilder<Tables, never, { id: string }>,
): Promise<void> {
  const batch = db.deleteFrom(table).where('id', 'in', found.limit(BATCH));
  while ((await batch.executeTakeFirst()).numDeletedRows > 0) await nextTurn();
}
