import type { Faq } from '@porchlight/shared/contract';
import type { Section } from '@porchlight/shared/rules/sections';
import { LRUCache } from 'lru-cache';
import { sectionOf } from '../../assistant/sections.ts';
import type { Db } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import { type Actor, authorize } from '../properties/permissions.ts';
import { raiseFaqVersion } from './faq-store.ts';

/** Every opening of a guide asks again, and a long list takes a second to read. */
const fallen = new LRUCache<string, Section>({ max: 20_000 });

function fallsInto(faq: Faq): Section {
  const key = digest(`${faq.question}\0${faq.answer}`);
  const section = fallen.get(key) ?? sectionOf(faq);
  fallen.set(key, section);
  return section;
}

/** Tells where each of a property's FAQs is in the guide. */
export async function sectionsAt(db: Db, propertyId: string) {
  const rows = await db
    .selectFrom('propertyFaqs')
    .innerJoin('faqSections', 'faqSections.faqId', 'propertyFaqs.faqId')
    .select(['faqSections.faqId', 'section'])
    .where('propertyId', '=', propertyId)
    .execute();
  const moved = new Map(rows.map(({ faqId, section }) => [faqId, section]));
  return (faq: Faq) => ({
    section: moved.get(faq._id) ?? fallsInto(faq),
    isMoved: moved.has(faq._id),
  });
}

/** A shared FAQ moves at every property that has it. */
export async function moveFaq(
  tx: Tx,
  actor: Actor,
  propertyId: string,
  { faqId, section }: { faqId: string; section: Section | null },
): Promise<void> {
  await authorize(tx, actor, 'knowledge:write', propertyId);
  const links = await tx
    .selectFrom('propertyFaqs')
    .innerJoin('faqs', 'faqs.id', 'propertyFaqs.faqId')
    .select(['propertyId', 'shared'])
    .where('faqId', '=', faqId)
    .orderBy('propertyId')
    .execute();
  const here = links.find((link) => link.propertyId === propertyId);
  if (!here) throw notFound('FAQ');
  if (here.shared) await authorize(tx, actor, 'shared:write', propertyId);
  for (const link of links) await raiseFaqVersion(tx, link.propertyId);
  await tx.deleteFrom('faqSections').where('faqId', '=', faqId).execute();
  if (section) await tx.insertInto('faqSections').values({ faqId, section }).execute();
}

/** A copied FAQ has a new id and its original's words. */
export async function copySections(tx: Tx, sourceId: string, propertyId: string): Promise<void> {
  const listOf = (id: string) =>
    tx
      .selectFrom('propertyFaqs')
      .innerJoin('faqs', 'faqs.id', 'propertyFaqs.faqId')
      .leftJoin('faqSections', 'faqSections.faqId', 'faqs.id')
      .select(['id', 'question', 'section'])
      .where((eb) => eb.and({ propertyId: id, shared: 0 }))
      .execute();
  const moved = new Map((await listOf(sourceId)).map((it) => [it.question, it.section]));
  for (const { id: faqId, question } of await listOf(propertyId)) {
    const section = moved.get(question);
    if (section) await tx.insertInto('faqSections').values({ faqId, section }).execute();
  }
}

export async function deleteUnusedSections(db: Db): Promise<void> {
  await db
    .deleteFrom('faqSections')
    .where('faqId', 'not in', db.selectFrom('faqs').select('id'))
    .where('faqId', 'not in', db.selectFrom('faqRevisions').select('faqId'))
    .execute();
}
