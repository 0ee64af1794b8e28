import type { FaqInput, SharedFaq } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { lockProperty } from '../properties/lock-property.ts';
import { ownedProperty } from '../properties/permissions.ts';
import { fromRow, writeFaqs } from './faq-rows.ts';
import { assertRoom } from './faq-store.ts';
import { recordRevisions } from './history.ts';
import { mergeList } from './merge-list.ts';

export async function listSharedFaqs(db: Db, ownerId: string): Promise<SharedFaq[]> {
  const own = db.selectFrom('faqs').where((eb) => eb.and({ ownerId, shared: 1 }));
  const rows = await own.selectAll().orderBy('id').execute();
  const links = await db
    .selectFrom('propertyFaqs')
    .select(['faqId', 'propertyId', 'override'])
    .where('faqId', 'in', own.select('id'))
    .execute();
  return rows.map((row) => {
    const places = links.filter(({ faqId }) => faqId === row.id);
    const overrides = places.filter(({ override }) => 'answer' in JSON.parse(override ?? '{}'));
    return {
      ...fromRow(row),
      _id: row.id,
      updatedAt: row.updatedAt,
      propertyIds: places.map(({ propertyId }) => propertyId),
      overriddenAt: overrides.map(({ propertyId }) => propertyId),
    };
  });
}

export async function findSharedFaq(db: Db, ownerId: string, id: string): Promise<SharedFaq> {
  const faq = (await listSharedFaqs(db, ownerId)).find(({ _id }) => _id === id);
  if (!faq) throw notFound('shared FAQ');
  return faq;
}

/** In one order everywhere, so that two writers cannot deadlock. */
async function raiseVersions(tx: Db, propertyIds: string[]): Promise<void> {
  for (const id of [...new Set(propertyIds)].sort()) await lockProperty(tx, id, 'faqVersion');
}

async function linkAtEnd(tx: Db, propertyId: string, faqId: string): Promise<void> {
  const { count, last } = await tx
    .selectFrom('propertyFaqs')
    .select(({ fn }) => [
      fn.countAll<number>().as('count'),
      fn.max<number | null>('position').as('last'),
    ])
    .where('propertyId', '=', propertyId)
    .executeTakeFirstOrThrow();
  assertRoom(count + 1);
  await tx
    .insertInto('propertyFaqs')
    .values({ propertyId, faqId, position: (last ?? -1) + 1 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Adds a shared FAQ, or replaces `existingId`. Returns its id. */
export async function saveSharedFaq(
  tx: Db,
  owner: Row<'users'>,
  { propertyIds, updatedAt, ...sent }: FaqInput & { propertyIds: string[]; updatedAt?: string },
  existingId?: string,
): Promise<string> {
  // An update that changes nothing locks the owner's row, so a second save waits and sees the first.
  await tx
    .updateTable('users')
    .set((eb) => ({ role: eb.ref('role') }))
    .where('id', '=', owner.id)
    .execute();
  const earlier =
    existingId === undefined ? undefined : await findSharedFaq(tx, owner.id, existingId);
  if (earlier && updatedAt && updatedAt !== earlier.updatedAt) {
    throw new ApiError('STALE_VERSION', 'This FAQ was changed elsewhere. Fetch it again.');
  }
  for (const id of propertyIds) await ownedProperty(tx, owner.id, id);
  const linked = earlier?.propertyIds ?? [];
  await raiseVersions(tx, [...linked, ...propertyIds]);

  const before = earlier ? [earlier] : [];
  const after = mergeList(before, [{ ...sent, _id: existingId }]);
  const faqId = after[0]?._id ?? '';
  await writeFaqs(tx, { ownerId: owner.id, shared: 1 }, after);
  await recordRevisions(tx, { ownerId: owner.id, propertyId: null, editor: owner }, before, after);
  await tx
    .deleteFrom('propertyFaqs')
    .where('faqId', '=', faqId)
    .where('propertyId', 'not in', ['', ...propertyIds])
    .execute();
  for (const id of propertyIds) if (!linked.includes(id)) await linkAtEnd(tx, id, faqId);
  return faqId;
}

export async function deleteSharedFaq(tx: Db, owner: Row<'users'>, id: string): Promise<void> {
  const faq = await findSharedFaq(tx, owner.id, id);
  await raiseVersions(tx, faq.propertyIds);
  await recordRevisions(tx, { ownerId: owner.id, propertyId: null, editor: owner }, [faq], []);
  await tx.deleteFrom('faqs').where('id', '=', id).execute();
}
