import { fillFacts } from '@porchlight/shared/rules/facts';
import type { Db, Row } from '../../db/schema.ts';
import { factsOf } from '../properties/properties.ts';
import { essentialEntries } from './essential-entries.ts';
import { lastDeleted } from './faq-revisions.ts';
import { readLinks } from './faq-store.ts';
import { mayLeave, type Reader } from './gate.ts';

/** Those of these entries that the host has narrowed beyond a reader's reach, and perhaps deleted since. */
export async function withheldAmong(
  db: Db,
  ids: string[],
  reader: Reader & { property: Row<'properties'> },
): Promise<Set<string>> {
  const { property, clearance } = reader;
  if (ids.length === 0 || clearance === 'stay') return new Set();
  const listed = (await readLinks(db, property.id, ids)).map(({ faq }) => faq);
  const essentials = ids.some((id) => id.startsWith('essential:'))
    ? essentialEntries(property)
    : [];
  const entries = [...listed, ...essentials];
  const gone = ids.filter((id) => !entries.some(({ _id }) => _id === id));
  const facts = factsOf(property);
  const withheld = [...entries, ...(await lastDeleted(db, property.id, gone))].filter(
    (entry) => !mayLeave(fillFacts(entry, facts).faq, reader, 'history'),
  );
  return new Set(withheld.map(({ _id }) => _id));
}
