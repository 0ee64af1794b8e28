import type { FaqContent, Parsed, Reply } from '@porchlight/shared/contract';
import { fromJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';
import type { Placement } from '../../db/tables/knowledge.ts';
import { lockAccount } from '../accounts/accounts.ts';
import type { SignedInUser } from '../accounts/sessions.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import { authorize, propertiesFor } from '../properties/permissions.ts';
import { linkAtEnd, linksOf, place } from './faq-links.ts';
import { recordRevisions, revisionsOf } from './faq-revisions.ts';
import { isSameContent, touchFaqs, writeFaqs } from './faq-rows.ts';
import { asEarlier, overrideOf, raiseFaqVersion, readLinks } from './faq-store.ts';
import { codesAt, holdsKnownCode, safeVisibility } from './secrets.ts';
import { changeSharedFaq, raiseVersions, sharedFaqOf } from './shared-faqs.ts';

type Revision = Row<'faqRevisions'>;
type Property = Row<'properties'>;

/**
 * A version comes back as it was, unless that would tell a door code. What only looks like a code
 * has been decided on, if the audience had it until the FAQ was deleted, or still has it.
 */
async function safeToRestore(
  tx: Tx,
  version: FaqContent,
  homes: Property[],
  latest: FaqContent | undefined,
): Promise<FaqContent> {
  const codes = await codesAt(tx, ...homes);
  const decided = latest?.visibility === version.visibility ? latest : undefined;
  const visibility = holdsKnownCode(version, codes)
    ? 'stay'
    : safeVisibility(version, codes, version.visibility, decided);
  return { ...version, visibility };
}

const latestOf = (revision: Revision, current: FaqContent | undefined) =>
  current ?? (revision.wasDeleted ? fromJson(revision.content) : undefined);

/** A shared FAQ's content. One that its owner has deleted since is made again, at no property. */
async function sharedBase(tx: Tx, { ownerId, faqId }: Revision): Promise<FaqContent | undefined> {
  const current = await sharedFaqOf(tx, ownerId, faqId);
  if (current) return current;
  const history = revisionsOf(tx, { ownerId, propertyId: null }).where('faqId', '=', faqId);
  const base = fromJson((await history.executeTakeFirst())?.content ?? null);
  if (base) await writeFaqs(tx, { ownerId, shared: 1 }, [{ ...base, _id: faqId }]);
  return base;
}

async function restoreAt(tx: Tx, user: SignedInUser, propertyId: string, revision: Revision) {
  const { faqId, ownerId } = revision;
  const property = await raiseFaqVersion(tx, propertyId);
  const [current] = await readLinks(tx, propertyId, [faqId]);
  const base = await sharedBase(tx, revision);
  const stood = fromJson(revision.placements)?.[0]?.link;
  const wording = fromJson(revision.content);
  // What followed the shared FAQ follows it again, as it is now.
  const version = base && stood ? { ...base, ...stood.override } : wording;
  const content = await safeToRestore(tx, version, [property], latestOf(revision, current?.faq));
  const isNarrowed = content.visibility !== version.visibility;

  if (current && !isSameContent(current.faq, content)) {
    const list = { ownerId, propertyId, editor: user.user };
    await recordRevisions(tx, list, [asEarlier(propertyId, current, false)]);
  }
  if (!base) await writeFaqs(tx, { ownerId, shared: 0 }, [{ ...content, _id: faqId }]);
  else if (!current) await touchFaqs(tx, [faqId]);
  const { position } = current?.link ?? stood ?? (await linkAtEnd(tx, propertyId));
  const override = stood && !isNarrowed ? stood.override : overrideOf(content, base);
  await place(tx, faqId, { propertyId, link: { position, override } });
  return isNarrowed;
}

/** Only what the change touched goes back: later changes are other decisions. */
async function restoreShared(tx: Tx, owner: SignedInUser, revision: Revision) {
  const { faqId } = revision;
  await lockAccount(tx, owner.id);
  const earlier = await sharedFaqOf(tx, owner.id, faqId);
  const touched = fromJson(revision.placements) ?? [];
  const ids = [...(earlier?.propertyIds ?? []), ...touched.map(({ propertyId }) => propertyId)];
  const homes = await propertiesFor(tx, owner, 'shared:write', ids);
  await raiseVersions(
    tx,
    homes.map(({ id }) => id),
  );

  const version = (revision.wasOnlyMoved && earlier) || fromJson(revision.content);
  const content = await safeToRestore(tx, version, homes, latestOf(revision, earlier));
  let isNarrowed = content.visibility !== version.visibility;
  const placements: Placement[] = [];
  for (const { propertyId, link } of touched) {
    const home = homes.find(({ id }) => id === propertyId);
    if (!home) continue;
    const own = { ...version, ...link?.override };
    if (link?.override?.visibility) {
      link.override.visibility = (await safeToRestore(tx, own, [home], own)).visibility;
      isNarrowed ||= link.override.visibility !== own.visibility;
    }
    placements.push({ propertyId, link });
  }
  const author = { ownerId: owner.id, editor: owner.user };
  await changeSharedFaq(tx, author, { faqId, earlier, content, placements });
  return isNarrowed;
}

/** An FAQ comes back under its own id, so restoring twice, or an older version next, makes no twin. */
export async function restoreFaq(
  tx: Tx,
  user: SignedInUser,
  { propertyId, faqId, revisionId }: Parsed<'POST /api/faq/restore', 'body'>,
): Promise<Reply<'POST /api/faq/restore'>> {
  const property = propertyId && (await authorize(tx, user, 'knowledge:write', propertyId));
  const list = { ownerId: property ? property.ownerId : user.id, propertyId: propertyId ?? null };
  const revision = await revisionsOf(tx, list)
    .where((eb) => eb.and(revisionId ? { faqId, id: revisionId } : { faqId }))
    .executeTakeFirstOrThrow(() => notFound('earlier version'));
  const isNarrowed = await (propertyId
    ? restoreAt(tx, user, propertyId, revision)
    : restoreShared(tx, user, revision));
  return { isNarrowed, propertyCount: propertyId ? 1 : (await linksOf(tx, faqId)).size };
}
