import { LIMITS } from '@porchlight/shared/rules/limits';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import type { Link, Placement } from '../../db/tables/knowledge.ts';
import { tooMany } from '../base/errors.ts';

export const linkOf = (row: Pick<Row<'propertyFaqs'>, 'position' | 'override'>): Link => ({
  position: row.position,
  override: fromJson(row.override) ?? null,
});

export function assertRoom(count: number): void {
  if (count > LIMITS.faqsPerProperty)
    throw tooMany(LIMITS.faqsPerProperty, 'FAQs', 'TOO_MANY_FAQS');
}

/** An FAQ's links, by property. */
export async function linksOf(db: Db, faqId: string): Promise<Map<string, Link>> {
  const rows = await db.selectFrom('propertyFaqs').selectAll().where('faqId', '=', faqId).execute();
  return new Map(rows.map((row) => [row.propertyId, linkOf(row)]));
}

export async function linkAtEnd(db: Db, propertyId: string): Promise<Link> {
  const { last } = await db
    .selectFrom('propertyFaqs')
    .select(({ fn }) => fn.max<number | null>('position').as('last'))
    .where('propertyId', '=', propertyId)
    .executeTakeFirstOrThrow();
  return { position: (last ?? -1) + 1, override: null };
}

/** Adds an FAQ to a property's list, changes its link, or takes it away. */
export async function place(tx: Db, faqId: string, { propertyId, link }: Placement): Promise<void> {
  await tx
    .deleteFrom('propertyFaqs')
    .where((eb) => eb.and({ propertyId, faqId }))
    .execute();
  if (!link) return;
  assertRoom((await countLinks(tx, propertyId)) + 1);
  const override = link.override && toJson(link.override);
  await tx
    .insertInto('propertyFaqs')
    .values({ ...link, propertyId, faqId, override })
    .execute();
}

/** Adds FAQs that a property does not have to the end of its list. */
export async function appendLinks(tx: Db, propertyId: string, faqIds: string[]): Promise<void> {
  assertRoom((await countLinks(tx, propertyId)) + faqIds.length);
  const { position } = await linkAtEnd(tx, propertyId);
  const links = faqIds.map((faqId, at) => ({ propertyId, faqId, position: position + at }));
  await tx.insertInto('propertyFaqs').values(links).execute();
}

async function countLinks(db: Db, propertyId: string): Promise<number> {
  const { count } = await db
    .selectFrom('propertyFaqs')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('propertyId', '=', propertyId)
    .executeTakeFirstOrThrow();
  return count;
}
