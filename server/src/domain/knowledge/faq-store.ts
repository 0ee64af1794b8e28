import type { Faq, FaqContent, FaqInput } from '@porchlight/shared/contract';
import { batches } from '../../db/batches.ts';
import { toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import type { Link } from '../../db/tables/knowledge.ts';
import type { Tx } from '../base/changes.ts';
import { lockProperty } from '../properties/properties.ts';
import { assertRoom, linkOf } from './faq-links.ts';
import { type Earlier, type Editor, recordRevisions } from './faq-revisions.ts';
import {
  contentOf,
  deleteUnlinkedFaqs,
  fromRow,
  isSameContent,
  touchFaqs,
  writeFaqs,
} from './faq-rows.ts';
import { mergeList } from './merge-list.ts';
import { codesAt, holdsSecret } from './secrets.ts';

const WAY_IN = /\{\{\s*(doorCode|access)\s*\}\}/i;

interface Listed {
  faq: Faq;
  /** A shared FAQ as its owner wrote it. */
  base?: FaqContent;
  link: Link;
}

/** Each FAQ as the property has it, or only these. */
export async function readLinks(db: Db, propertyId: string, ids?: string[]): Promise<Listed[]> {
  const rows = await db
    .selectFrom('propertyFaqs')
    .innerJoin('faqs', 'faqs.id', 'propertyFaqs.faqId')
    .selectAll('faqs')
    .select(['override', 'position'])
    .where('propertyId', '=', propertyId)
    .$if(ids !== undefined, (all) => all.where('faqId', 'in', ['', ...(ids ?? [])]))
    .orderBy('position')
    .orderBy('id')
    .execute();
  return rows.map((row) => {
    const base = fromRow(row);
    const link = linkOf(row);
    const marks = { shared: row.shared === 1, overridden: link.override?.answer !== undefined };
    return {
      faq: { _id: row.id, ...base, ...link.override, ...marks },
      base: marks.shared ? base : undefined,
      link,
    };
  });
}

export async function readFaqs(db: Db, propertyId: string): Promise<Faq[]> {
  return (await readLinks(db, propertyId)).map(({ faq }) => faq);
}

/** A property that only adds phrasings still follows the shared answer. */
export function overrideOf(faq: FaqContent, base: FaqContent | undefined): Link['override'] {
  if (!base || isSameContent(faq, base)) return null;
  const { phrasings } = faq;
  return isSameContent(faq, { ...base, phrasings }) ? { phrasings } : contentOf(faq);
}

/** For a revision of this property's list. */
export const asEarlier = (
  propertyId: string,
  { faq, link }: Listed,
  wasDeleted: boolean,
): Earlier => ({
  faq,
  placements: [{ propertyId, link }],
  wasDeleted,
});

/** Every change to a list starts here. It holds the property's row, so a second writer waits. */
export function raiseFaqVersion(tx: Tx, propertyId: string): Promise<Row<'properties'>> {
  tx.record({ type: 'knowledge.updated', propertyId });
  return lockProperty(tx, propertyId, 'faqVersion');
}

interface Revision {
  propertyId: string;
  editor: Editor;
}

/** Rewrites a property's list. `revise` is given its current version. */
export async function reviseFaqs(
  tx: Tx,
  { propertyId, editor }: Revision,
  revise: (stored: Faq[], version: number) => readonly FaqInput[],
): Promise<{ property: Row<'properties'>; faqs: Faq[] }> {
  const property = await raiseFaqVersion(tx, propertyId);
  const { ownerId } = property;
  const links = new Map((await readLinks(tx, propertyId)).map((link) => [link.faq._id, link]));
  const stored = [...links.values()].map(({ faq }) => faq);
  const sent = revise(stored, property.faqVersion - 1);
  const merged = mergeList(stored, sent, await codesAt(tx, property));
  assertRoom(merged.length);

  const changed = merged.filter((faq) => {
    const link = links.get(faq._id);
    return !link || (!link.base && !isSameContent(faq, link.faq));
  });
  await writeFaqs(tx, { ownerId, shared: 0 }, changed);
  await tx.deleteFrom('propertyFaqs').where('propertyId', '=', propertyId).execute();
  // An FAQ keeps its position where it can, so a deleted one leaves the gap that it comes back to.
  let position = -1;
  const order = merged.map((faq) => {
    const { link, base, faq: before } = links.get(faq._id) ?? {};
    position = Math.max(position + 1, link?.position ?? 0);
    const override = before && isSameContent(faq, before) ? link?.override : overrideOf(faq, base);
    return { propertyId, position, faqId: faq._id, override: override && toJson(override) };
  });
  for (const batch of batches(order)) await tx.insertInto('propertyFaqs').values(batch).execute();
  await deleteUnlinkedFaqs(tx, property);

  const successors = new Map(merged.map((faq) => [faq._id, faq]));
  const earlier = [...links.values()].flatMap((listed) => {
    const successor = successors.get(listed.faq._id);
    const isUntouched = successor && isSameContent(listed.faq, successor);
    return isUntouched ? [] : asEarlier(propertyId, listed, !successor);
  });
  await recordRevisions(tx, { ownerId, propertyId, editor }, earlier);
  const hidden = stored.filter(({ _id, shared }) => shared && !successors.has(_id));
  await touchFaqs(
    tx,
    hidden.map(({ _id }) => _id),
  );
  return { property, faqs: await readFaqs(tx, propertyId) };
}

/** Makes a property follow a shared FAQ again. */
export async function dropOverride(tx: Tx, revision: Revision, faqId: string): Promise<void> {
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
}

/** Gives a new property another's FAQs, but none of that home's secrets, shared or not. */
export async function copyFaqs(
  tx: Tx,
  source: Row<'properties'>,
  revision: Revision,
): Promise<void> {
  const { propertyId } = revision;
  const codes = await codesAt(tx, source);
  // What is for the stay is about one home, unless it is shared and each fills in its own way in.
  const mayCopy = (faq: FaqContent, isShared: boolean) =>
    !holdsSecret(faq, codes) &&
    (faq.visibility !== 'stay' || (isShared && WAY_IN.test(faq.answer)));
  const faqs = (await readLinks(tx, source.id)).flatMap(({ faq, base }) =>
    mayCopy(faq, faq.shared && !faq.overridden) && (!base || mayCopy(base, true)) ? faq : [],
  );
  for (const { _id: faqId } of faqs.filter(({ shared }) => shared)) {
    await tx.insertInto('propertyFaqs').values({ propertyId, faqId, position: 0 }).execute();
  }
  await reviseFaqs(tx, revision, () => faqs.map((faq) => (faq.shared ? faq : contentOf(faq))));
}
