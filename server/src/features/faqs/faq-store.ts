import type { Faq, FaqContent, FaqInput } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { batches } from '../../db/batches.ts';
import type { Db, Row } from '../../db/schema.ts';
import { ApiError } from '../../http/api-error.ts';
import { lockProperty } from '../properties/lock-property.ts';
import { contentOf, deleteUnlinkedFaqs, fromRow, isSameContent, writeFaqs } from './faq-rows.ts';
import { recordRevisions } from './history.ts';
import { mergeList } from './merge-list.ts';

/** Each FAQ as the property has it, and for a shared one, as its owner wrote it. */
async function readLinks(db: Db, propertyId: string): Promise<{ faq: Faq; base?: FaqContent }[]> {
  const rows = await db
    .selectFrom('propertyFaqs')
    .innerJoin('faqs', 'faqs.id', 'propertyFaqs.faqId')
    .selectAll('faqs')
    .select('override')
    .where('propertyId', '=', propertyId)
    .orderBy('position')
    .orderBy('id')
    .execute();
  return rows.map((row) => {
    const base = fromRow(row);
    const override: Partial<FaqContent> = JSON.parse(row.override ?? '{}');
    const marks = { shared: row.shared === 1, overridden: 'answer' in override };
    return {
      faq: { _id: row.id, ...base, ...override, ...marks },
      base: marks.shared ? base : undefined,
    };
  });
}

export async function readFaqs(db: Db, propertyId: string): Promise<Faq[]> {
  return (await readLinks(db, propertyId)).map(({ faq }) => faq);
}

/** A property that only adds phrasings still follows the shared answer. */
function overrideOf(faq: FaqContent, base: FaqContent | undefined): string | null {
  if (!base || isSameContent(faq, base)) return null;
  const { phrasings } = faq;
  return JSON.stringify(
    isSameContent(faq, { ...base, phrasings }) ? { phrasings } : contentOf(faq),
  );
}

export function assertRoom(count: number): void {
  if (count <= LIMITS.faqsPerProperty) return;
  throw new ApiError('TOO_MANY_FAQS', `A property has at most ${LIMITS.faqsPerProperty} FAQs.`);
}

interface Revision {
  propertyId: string;
  editor: Row<'users'>;
}

/** Rewrites a property's list within the caller's transaction. `revise` is given its current version. */
export async function reviseFaqs(
  tx: Db,
  { propertyId, editor }: Revision,
  revise: (stored: Faq[], version: number) => readonly FaqInput[],
): Promise<{ property: Row<'properties'>; faqs: Faq[] }> {
  // A second writer waits here, and then sees this version.
  const property = await lockProperty(tx, propertyId, 'faqVersion');
  const { ownerId } = property;
  const links = new Map((await readLinks(tx, propertyId)).map((link) => [link.faq._id, link]));
  const stored = [...links.values()].map(({ faq }) => faq);
  const merged = mergeList(stored, revise(stored, property.faqVersion - 1));
  assertRoom(merged.length);

  const changed = merged.filter((faq) => {
    const link = links.get(faq._id);
    return !link || (!link.base && !isSameContent(faq, link.faq));
  });
  await writeFaqs(tx, { ownerId, shared: 0 }, changed);
  await tx.deleteFrom('propertyFaqs').where('propertyId', '=', propertyId).execute();
  const order = merged.map((faq, position) => ({
    propertyId,
    position,
    faqId: faq._id,
    override: overrideOf(faq, links.get(faq._id)?.base),
  }));
  for (const batch of batches(order)) await tx.insertInto('propertyFaqs').values(batch).execute();
  await deleteUnlinkedFaqs(tx, ownerId);
  await recordRevisions(tx, { ownerId, propertyId, editor }, stored, merged);
  return { property, faqs: await readFaqs(tx, propertyId) };
}

/** Replaces a property's list, unless `isCurrent` disowns the version that it would replace. */
export function replaceFaqs(
  db: Db,
  revision: Revision,
  sent: readonly FaqInput[],
  isCurrent: (version: number) => boolean = () => true,
): ReturnType<typeof reviseFaqs> {
  return db.transaction().execute((tx) =>
    reviseFaqs(tx, revision, (_, version) => {
      if (isCurrent(version)) return sent;
      throw new ApiError('STALE_VERSION', 'Someone else changed this list. Fetch it again.');
    }),
  );
}

/** Makes a property follow a shared FAQ again. */
export async function dropOverride(db: Db, revision: Revision, faqId: string): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const links = await readLinks(tx, revision.propertyId);
    const base = links.find(({ faq }) => faq._id === faqId)?.base;
    await reviseFaqs(tx, revision, (faqs) =>
      faqs.map((faq) => (faq._id === faqId ? { ...faq, ...base } : faq)),
    );
    // The merge above may have retired translations that the shared FAQ holds live.
    await tx
      .updateTable('propertyFaqs')
      .set({ override: null })
      .where((eb) => eb.and({ propertyId: revision.propertyId, faqId }))
      .execute();
  });
}
