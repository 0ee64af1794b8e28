import type { FaqContent, FaqRevision } from '@porchlight/shared/contract';
import { batches } from '../../db/batches.ts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { firstIdAt, newId } from '../../db/secrets.ts';
import type { Placement } from '../../db/tables/knowledge.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import { contentOf } from './faq-rows.ts';

export type Editor = Pick<Row<'users'>, 'username'>;

type Identified = FaqContent & { _id: string };

/** A property's list, or with null, the owner's shared FAQs. */
interface List {
  ownerId: string;
  propertyId: string | null;
}

const SHOWN = 2000;
const REVISIONS_KEPT = 180 * DAY;

/** An FAQ as it was before a change, with those of its placements that the change touched. */
export interface Earlier {
  faq: Identified;
  placements: Placement[];
  wasDeleted: boolean;
  wasOnlyMoved?: boolean;
}

export async function recordRevisions(
  tx: Db,
  { editor, ...list }: List & { editor: Editor },
  versions: Earlier[],
): Promise<void> {
  const rows = versions.map(({ faq, placements, wasDeleted, wasOnlyMoved }) => ({
    ...list,
    id: newId(),
    faqId: faq._id,
    content: toJson(contentOf(faq)),
    placements: toJson(placements),
    wasDeleted: wasDeleted ? (1 as const) : (0 as const),
    wasOnlyMoved: wasOnlyMoved ? (1 as const) : (0 as const),
    editor: editor.username,
    createdAt: now(),
  }));
  for (const batch of batches(rows)) await tx.insertInto('faqRevisions').values(batch).execute();
}

/** Newest first. */
export const revisionsOf = (db: Db, { ownerId, propertyId }: List) =>
  db
    .selectFrom('faqRevisions')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .where('propertyId', propertyId ? '=' : 'is', propertyId)
    .orderBy('id', 'desc');

/** These FAQs as they were when a property lost them. */
export async function lastDeleted(
  db: Db,
  propertyId: string,
  ids: string[],
): Promise<Identified[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('faqRevisions')
    .select(['faqId', 'content'])
    .where('faqId', 'in', ids)
    .where('wasDeleted', '=', 1)
    .where((eb) => eb('propertyId', '=', propertyId).or('propertyId', 'is', null))
    .orderBy('id')
    .execute();
  const latest = new Map(rows.map(({ faqId, content }) => [faqId, fromJson(content)]));
  return [...latest].map(([_id, content]) => ({ ...content, _id }));
}

export async function listRevisions(db: Db, list: List): Promise<FaqRevision[]> {
  return (await revisionsOf(db, list).limit(SHOWN).execute()).map((row) => {
    const placements = list.propertyId ? [] : (fromJson(row.placements) ?? []);
    const homes = (wasThere: boolean) =>
      placements.filter(({ link }) => Boolean(link) === wasThere).map((it) => it.propertyId);
    return {
      ...row,
      _id: row.id,
      before: fromJson(row.content),
      wasDeleted: row.wasDeleted === 1,
      wasOnlyMoved: row.wasOnlyMoved === 1,
      wasAt: homes(true),
      wasNotAt: homes(false),
    };
  });
}

export async function deleteOldRevisions(db: Db): Promise<void> {
  const oldest = firstIdAt(fromNow(-REVISIONS_KEPT));
  await db.deleteFrom('faqRevisions').where('id', '<', oldest).execute();
}
