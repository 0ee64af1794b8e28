import type { FaqContent, FaqInput, SharedFaq } from '@porchlight/shared/contract';
import { narrowest } from '@porchlight/shared/rules/visibility';
import { fromJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { lockAccount } from '../accounts/accounts.ts';
import type { SignedInUser } from '../accounts/sessions.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { authorize } from '../properties/permissions.ts';
import { type Editor, recordRevisions } from './faq-revisions.ts';
import { fromRow, writeFaqs } from './faq-rows.ts';
import { assertRoom, raiseFaqVersion, reviseFaqs } from './faq-store.ts';
import { mergeList } from './merge-list.ts';
import { codesAt, holdsKnownCode } from './secrets.ts';

export async function listSharedFaqs(db: Db, ownerId: string): Promise<SharedFaq[]> {
  const own = db.selectFrom('faqs').where((eb) => eb.and({ ownerId, shared: 1 }));
  const rows = await own.selectAll().orderBy('id').execute();
  const links = await db
    .selectFrom('propertyFaqs')
    .select(['faqId', 'propertyId', 'override'])
    .where('faqId', 'in', own.select('id'))
    .execute();
  return rows.map((row) => {
    const homes = links.filter(({ faqId }) => faqId === row.id);
    const overrides = homes.filter(({ override }) => fromJson(override)?.answer !== undefined);
    return {
      ...fromRow(row),
      _id: row.id,
      updatedAt: row.updatedAt,
      propertyIds: homes.map(({ propertyId }) => propertyId),
      overriddenAt: overrides.map(({ propertyId }) => propertyId),
    };
  });
}

async function findSharedFaq(db: Db, ownerId: string, id: string): Promise<SharedFaq> {
  const faq = (await listSharedFaqs(db, ownerId)).find(({ _id }) => _id === id);
  if (!faq) throw notFound('shared FAQ');
  return faq;
}

/** In one order everywhere, so that two writers cannot deadlock. */
async function raiseVersions(tx: Tx, propertyIds: string[]): Promise<void> {
  for (const id of [...new Set(propertyIds)].sort()) await raiseFaqVersion(tx, id);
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

interface Author {
  ownerId: string;
  editor: Editor;
}

/** What is narrowed for all is narrowed in each home's own wording too. */
async function writeSharedFaq(
  tx: Tx,
  { ownerId, editor }: Author,
  earlier: SharedFaq | undefined,
  faq: FaqContent & { _id: string },
): Promise<void> {
  const { _id, visibility } = faq;
  await writeFaqs(tx, { ownerId, shared: 1 }, [faq]);
  await recordRevisions(tx, { ownerId, propertyId: null, editor }, earlier ? [earlier] : [], [faq]);
  if (!earlier || narrowest([earlier.visibility, visibility]) === earlier.visibility) return;
  for (const propertyId of earlier.overriddenAt) {
    await reviseFaqs(tx, { propertyId, editor }, (faqs) =>
      faqs.map((it) =>
        it._id === _id ? { ...it, visibility: narrowest([it.visibility, visibility]) } : it,
      ),
    );
  }
}

/** Changes a shared FAQ's content, wherever it shows. */
export async function reviseSharedFaq(
  tx: Tx,
  author: Author,
  id: string,
  revise: (faq: FaqContent) => FaqContent,
): Promise<void> {
  const earlier = await findSharedFaq(tx, author.ownerId, id);
  await raiseVersions(tx, earlier.propertyIds);
  await writeSharedFaq(tx, author, earlier, { ...revise(earlier), _id: id });
}

/** Adds a shared FAQ, or replaces `existingId`. */
export async function saveSharedFaq(
  tx: Tx,
  owner: SignedInUser,
  { propertyIds, updatedAt, ...sent }: FaqInput & { propertyIds: string[]; updatedAt?: string },
  existingId?: string,
): Promise<SharedFaq> {
  // A second save waits here, and then sees the first.
  await lockAccount(tx, owner.id);
  const earlier =
    existingId === undefined ? undefined : await findSharedFaq(tx, owner.id, existingId);
  if (earlier && updatedAt && updatedAt !== earlier.updatedAt) {
    throw new AppError('STALE_VERSION', 'This FAQ was changed elsewhere. Fetch it again.');
  }
  const homes = [];
  for (const id of propertyIds) homes.push(await authorize(tx, owner, 'shared:write', id));
  const linked = earlier?.propertyIds ?? [];
  await raiseVersions(tx, [...linked, ...propertyIds]);

  const codes = await codesAt(tx, ...homes);
  const [faq] = mergeList(earlier ? [earlier] : [], [{ ...sent, _id: existingId }], codes);
  if (!faq) throw notFound('shared FAQ');
  const faqId = faq._id;
  // A home that it comes to may have one of its numbers for a code.
  const newCodes = await codesAt(tx, ...homes.filter(({ id }) => !linked.includes(id)));
  if (!sent.visibility && holdsKnownCode(faq, newCodes)) faq.visibility = 'stay';
  await writeSharedFaq(tx, { ownerId: owner.id, editor: owner.user }, earlier, faq);
  await tx
    .deleteFrom('propertyFaqs')
    .where('faqId', '=', faqId)
    .where('propertyId', 'not in', ['', ...propertyIds])
    .execute();
  for (const id of propertyIds) if (!linked.includes(id)) await linkAtEnd(tx, id, faqId);
  return findSharedFaq(tx, owner.id, faqId);
}

export async function deleteSharedFaq(tx: Tx, owner: SignedInUser, id: string): Promise<void> {
  const faq = await findSharedFaq(tx, owner.id, id);
  await raiseVersions(tx, faq.propertyIds);
  await recordRevisions(tx, { ownerId: owner.id, propertyId: null, editor: owner.user }, [faq], []);
  await tx.deleteFrom('faqs').where('id', '=', id).execute();
}
