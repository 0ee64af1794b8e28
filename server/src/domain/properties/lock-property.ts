import type { Db, Row } from '../../db/schema.ts';
import { notFound } from '../base/errors.ts';

/** Holds a property's row for the rest of the transaction, raising one of its versions if asked to. */
export function lockProperty(
  tx: Db,
  id: string,
  raise?: 'faqVersion' | 'factsVersion',
): Promise<Row<'properties'>> {
  const column = raise ?? 'faqVersion';
  return tx
    .updateTable('properties')
    .set((eb) => ({ [column]: eb(column, '+', raise ? 1 : 0) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('property'));
}
