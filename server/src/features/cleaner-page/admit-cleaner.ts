import type { Db, Row } from '../../db/schema.ts';
import { notFound } from '../../domain/base/errors.ts';
import { findCleanerBy, homesOfCleaner } from '../../domain/cleaning/cleaners.ts';

export type CleanerAtWork = Row<'cleaners'> & { propertyIds: string[] };

/** Looked up on each call, which is why removing a cleaner takes effect at once. */
export async function admitCleaner(
  db: Db,
  by: 'token' | 'calendarToken',
  token: string,
): Promise<CleanerAtWork> {
  const cleaner = await findCleanerBy(db, by, token);
  if (!cleaner) throw notFound('link');
  // An empty list is no valid SQL.
  return { ...cleaner, propertyIds: ['', ...(await homesOfCleaner(db, cleaner.id))] };
}
