import type { Notice, Parsed } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { maySee, type Visibility } from '@porchlight/shared/rules/visibility';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { ApiError } from '../../http/api-error.ts';
import { dateAt } from '../properties/local-time.ts';

export async function listNotices(db: Db, property: Row<'properties'>): Promise<Notice[]> {
  const rows = await db
    .selectFrom('notices')
    .select(['id', 'text', 'visibility', 'firstDay as from', 'lastDay as until'])
    .where('propertyId', '=', property.id)
    .where('lastDay', '>=', dateAt(property))
    .orderBy('firstDay')
    .orderBy('id')
    .execute();
  return rows.map(({ id, ...notice }) => ({ _id: id, ...notice }));
}

/** Those that hold today, and that this clearance may see. */
export async function currentNotices(
  db: Db,
  { property, clearance }: { property: Row<'properties'>; clearance: Visibility },
): Promise<Notice[]> {
  return (await listNotices(db, property)).filter(
    ({ from, visibility }) => from <= dateAt(property) && maySee(clearance, visibility),
  );
}

export async function postNotice(
  db: Db,
  property: Row<'properties'>,
  { text, visibility, from, until }: Parsed<'POST /api/notices', 'body'>,
): Promise<Notice> {
  if (until < dateAt(property)) throw new ApiError('EXPIRY_IN_PAST', 'until: has passed.');
  if ((await listNotices(db, property)).length >= LIMITS.noticesPerProperty) {
    throw new ApiError('TOO_MANY', `A property has at most ${LIMITS.noticesPerProperty} notices.`);
  }
  const id = newId();
  await db
    .insertInto('notices')
    .values({ id, propertyId: property.id, text, visibility, firstDay: from, lastDay: until })
    .execute();
  return { _id: id, text, visibility, from, until };
}
