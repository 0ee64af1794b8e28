import { isDeepStrictEqual } from 'node:util';
import type { FaqContent, FaqInput, SharedFaq } from '@porchlight/shared/contract';
import { narrowest } from '@porchlight/shared/rules/visibility';
import { fromJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import type { Placement } from '../../db/tables/knowledge.ts';
import { lockAccount } from '../accounts/accounts.ts';
import type { SignedInUser } from '../accounts/sessions.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { groupsOfEach, linkGroups } from '../properties/groups.ts';
import { authorize } from '../properties/permissions.ts';
import { linkAtEnd, linksOf, place } from './faq-links.ts';
import { type Editor, recordRevisions } from './faq-revisions.ts';
import { fromRow, isSameContent, writeFaqs } from './faq-rows.ts';
import { asEarlier, raiseFaqVersion, readLinks } from './faq-store.ts';
import { mergeList } from './merge-list.ts';
import { codesAt, holdsKnownCode } from './secrets.ts';

async function readSharedFaqs(
  db: Db,
  match: { ownerId: string; id?: string },
): Promise<SharedFaq[]> {
  const own = db.selectFrom('faqs').where((eb) => eb.and({ ...match, shared: 1 }));
  const rows = await own.selectAll().orderBy('id').execute();
  const links = await db
    .selectFrom('propertyFaqs')
    .select(['faqId', 'propertyId', 'override'])
    .where('faqId', 'in', own.select('id'))
    .execute();
  const groupsOfFaq = await groupsOfEach(db, match.ownerId, 'faq');
  return rows.map((row) => {
    const homes = links.filter(({ faqId }) => faqId === row.id);
    const overrides = homes.filter(({ override }) => fromJson(override)?.answer !== undefined);
    return {
      ...fromRow(row),
      _id: row.id,
      updatedAt: row.updatedAt,
      groupIds: groupsOfFaq(row.id),
      propertyIds: homes.map(({ propertyId }) => propertyId),
      overriddenAt: overrides.map(({ propertyId }) => propertyId),
    };
  });
}

export const listSharedFaqs = (db: Db, ownerId: string) => readSharedFaqs(db, { ownerId });

export const sharedFaqOf = async (db: Db, ownerId: string, id: string) =>
  (await readSharedFaqs(db, { ownerId, id })).at(0);

async function findSharedFaq(db: Db, ownerId: string, id: string): Promise<SharedFaq> {
  const faq = await sharedFaqOf(db, ownerId, id);
  if (!faq) throw notFound('shared FAQ');
  return faq;
}

/** In one order everywhere, so that two writers cannot deadlock. */
export async function raiseVersions(tx: Tx, propertyIds: string[]): Promise<void> {
  for (const id of [...new Set(propertyIds)].sort()) await raiseFaqVersion(tx, id);
}

interface Author {
  ownerId: string;
  editor: Editor;
}

interface SharedChange {
  faqId: string;
  /** Undefined for a new FAQ. */
  earlier: SharedFaq | undefined;
  /** Undefined deletes it. */
  content: FaqContent | undefined;
  /** The properties that are left out keep theirs. */
  placements: Placement[];
}

/** Every change to a shared FAQ goes through here, which keeps all that it takes to undo it. */
export async function changeSharedFaq(
  tx: Tx,
  author: Author,
  { faqId, earlier, content, placements }: SharedChange,
): Promise<void> {
  const links = await linksOf(tx, faqId);
  const moved = placements.filter(
    (it) => !isDeepStrictEqual(it.link, links.get(it.propertyId) ?? null),
  );
  const before = moved.map(({ propertyId }) => ({
    propertyId,
    link: links.get(propertyId) ?? null,
  }));
  const wasOnlyMoved = earlier && content && isSameContent(earlier, content);
  if (earlier && (!wasOnlyMoved || moved.length > 0)) {
    const version = { faq: earlier, placements: before, wasDeleted: !content, wasOnlyMoved };
    await recordRevisions(tx, { ...author, propertyId: null }, [version]);
  }
  // A property's own wording is in that property's history too.
  for (const { propertyId, link } of moved.filter((it) => links.get(it.propertyId)?.override)) {
    const listed = await readLinks(tx, propertyId, [faqId]);
    const versions = listed.map((it) => asEarlier(propertyId, it, !link));
    await recordRevisions(tx, { ...author, propertyId }, versions);
  }

  if (!content) return void (await tx.deleteFrom('faqs').where('id', '=', faqId).execute());
  await writeFaqs(tx, { ownerId: author.ownerId, shared: 1 }, [{ ...content, _id: faqId }]);
  for (const placement of moved) await place(tx, faqId, placement);
}

/** Puts an FAQ at exactly these properties. What is narrowed for all is narrowed in their own wordings too. */
async function placementsAt(
  tx: Tx,
  propertyIds: string[],
  earlier: SharedFaq | undefined,
  { visibility }: FaqContent,
): Promise<Placement[]> {
  const links = await linksOf(tx, earlier?._id ?? '');
  const isNarrowed = earlier && narrowest([earlier.visibility, visibility]) !== earlier.visibility;
  const placements: Placement[] = [];
  for (const propertyId of new Set([...links.keys(), ...propertyIds])) {
    const link = links.get(propertyId) ?? (await linkAtEnd(tx, propertyId));
    if (isNarrowed && link.override?.visibility)
      link.override.visibility = narrowest([link.override.visibility, visibility]);
    placements.push({ propertyId, link: propertyIds.includes(propertyId) ? link : null });
  }
  return placements;
}

/** Changes a shared FAQ's content, wherever it shows. */
export async function reviseSharedFaq(
  tx: Tx,
  author: Author,
  faqId: string,
  revise: (faq: FaqContent) => FaqContent,
): Promise<void> {
  const earlier = await findSharedFaq(tx, author.ownerId, faqId);
  await raiseVersions(tx, earlier.propertyIds);
  const content = revise(earlier);
  const placements = await placementsAt(tx, earlier.propertyIds, earlier, content);
  await changeSharedFaq(tx, author, { faqId, earlier, content, placements });
}

/** Adds a shared FAQ, or replaces `existingId`. */
export async function saveSharedFaq(
  tx: Tx,
  owner: SignedInUser,
  {
    propertyIds: named,
    groupIds,
    updatedAt,
    ...sent
  }: FaqInput & { propertyIds: string[]; groupIds?: string[]; updatedAt?: string },
  existingId?: string,
): Promise<SharedFaq> {
  // A second save waits here, and then sees the first.
  await lockAccount(tx, owner.id);
  const earlier =
    existingId === undefined ? undefined : await findSharedFaq(tx, owner.id, existingId);
  if (earlier && updatedAt && updatedAt !== earlier.updatedAt) {
    throw new AppError('STALE_VERSION', 'This FAQ was changed elsewhere. Fetch it again.');
  }
  const faqId = existingId ?? newId();
  const linked = earlier?.propertyIds ?? [];
  const subject = { ownerId: owner.id, kind: 'faq', id: faqId } as const;
  const propertyIds = await linkGroups(tx, subject, { propertyIds: named, groupIds }, linked);
  const homes = [];
  for (const id of propertyIds) homes.push(await authorize(tx, owner, 'shared:write', id));
  await raiseVersions(tx, [...linked, ...propertyIds]);

  const codes = await codesAt(tx, ...homes);
  const [faq] = mergeList(earlier ? [earlier] : [], [{ ...sent, _id: existingId }], codes);
  if (!faq) throw notFound('shared FAQ');

  // A home that it comes to may have one of its numbers for a code.
  const newCodes = await codesAt(tx, ...homes.filter(({ id }) => !linked.includes(id)));
  if (!sent.visibility && holdsKnownCode(faq, newCodes)) faq.visibility = 'stay';
  const placements = await placementsAt(tx, propertyIds, earlier, faq);
  const author = { ownerId: owner.id, editor: owner.user };
  await changeSharedFaq(tx, author, { faqId, earlier, content: faq, placements });
  return findSharedFaq(tx, owner.id, faqId);
}

export async function deleteSharedFaq(tx: Tx, owner: SignedInUser, faqId: string): Promise<void> {
  await lockAccount(tx, owner.id);
  const earlier = await findSharedFaq(tx, owner.id, faqId);
  await raiseVersions(tx, earlier.propertyIds);
  const placements = await placementsAt(tx, [], earlier, earlier);
  const author = { ownerId: owner.id, editor: owner.user };
  await changeSharedFaq(tx, author, { faqId, earlier, content: undefined, placements });
}
