import { fillFacts } from '@porchlight/shared/rules/facts';
import type { Db, Row } from '../../db/schema.ts';
import { factsOf } from '../properties/properties.ts';
import { detailEntries } from './detail-entries.ts';
import { faqEntry, type Knowledge } from './entries.ts';
import { essentialEntries } from './essential-entries.ts';
import { lastDeleted } from './faq-revisions.ts';
import { readLinks } from './faq-store.ts';

/** These entries as they are now, or were when they were deleted. Nothing is filtered for a reader. */
export async function entriesById(
  db: Db,
  property: Row<'properties'>,
  ids: string[],
): Promise<Map<string, Knowledge>> {
  if (ids.length === 0) return new Map();
  const listed = (await readLinks(db, property.id, ids)).map(({ faq }) => faqEntry(faq, property));
  const essentials = ids.some((id) => id.startsWith('essential:'))
    ? [...essentialEntries(property), ...detailEntries(property)]
    : [];
  const present: Knowledge[] = [...listed, ...essentials];
  const gone = ids.filter((id) => !present.some(({ _id }) => _id === id));
  const facts = factsOf(property);
  const deleted = await lastDeleted(db, property.id, gone);
  const entries = [...present, ...deleted.map((faq) => faqEntry(faq, property))];
  return new Map(entries.map((entry) => [entry._id, fillFacts(entry, facts).faq]));
}
