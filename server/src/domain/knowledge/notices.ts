import type { Notice, Parsed } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { DEFAULT_VISIBILITY } from '@porchlight/shared/rules/visibility';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { DAY, fromNow } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound, tooMany } from '../base/errors.ts';
import { dateAt } from '../properties/local-time.ts';
import { type Actor, propertyIdsFor } from '../properties/permissions.ts';
import type { Addressee } from './entries.ts';
import { mayLeave, type VerbatimWay } from './gate.ts';
import { codesAt, safeVisibility } from './secrets.ts';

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

/** Those that hold today, and that this reader may see. `noticesIn` words them for the reader. */
export async function currentNotices(
  db: Db,
  reader: Addressee & { property: Row<'properties'> },
  way: VerbatimWay,
): Promise<Notice[]> {
  return (await listNotices(db, reader.property)).filter(
    (notice) => notice.from <= dateAt(reader.property) && mayLeave(notice, reader, way),
  );
}

export async function postNotice(
  tx: Tx,
  property: Row<'properties'>,
  { text, visibility: named, from, until }: Parsed<'POST /api/notices', 'body'>,
): Promise<Notice> {
  if (until < dateAt(property)) throw new AppError('EXPIRY_IN_PAST', 'until: has passed.');
  if ((await listNotices(tx, property)).length >= LIMITS.noticesPerProperty)
    throw tooMany(LIMITS.noticesPerProperty, 'notices');
  const id = newId();
  const codes = await codesAt(tx, property);
  const visibility =
    named ?? safeVisibility({ question: '', answer: text }, codes, DEFAULT_VISIBILITY);
  await tx
    .insertInto('notices')
    .values({ id, propertyId: property.id, text, visibility, firstDay: from, lastDay: until })
    .execute();
  tx.record({ type: 'knowledge.updated', propertyId: property.id });
  return { _id: id, text, visibility, from, until };
}

export async function reviseNotice(
  tx: Tx,
  propertyId: string,
  id: string,
  changes: Pick<Notice, 'text' | 'visibility'>,
): Promise<void> {
  await tx.updateTable('notices').set(changes).where('id', '=', id).execute();
  tx.record({ type: 'knowledge.updated', propertyId });
}

export async function deleteNotice(tx: Tx, actor: Actor, id: string): Promise<void> {
  const { propertyId } = await tx
    .deleteFrom('notices')
    .where('id', '=', id)
    .where('propertyId', 'in', propertyIdsFor(tx, actor, 'knowledge:write'))
    .returning('propertyId')
    .executeTakeFirstOrThrow(() => notFound('notice'));
  tx.record({ type: 'knowledge.updated', propertyId });
}

export async function deletePastNotices(db: Db): Promise<void> {
  await db
    .deleteFrom('notices')
    .where('lastDay', '<', fromNow(-2 * DAY))
    .execute();
}
