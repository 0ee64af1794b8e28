import type { FaqContent, FaqRevision } from '@porchlight/shared/contract';
import { batches } from '../../db/batches.ts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { firstIdAt, newId } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import { contentOf, isSameContent } from './faq-rows.ts';

export type Editor = Pick<Row<'users'>, 'username'>;

type Identified = FaqContent & { _id: string };

/** A property's list, or with null, the owner's shared FAQs. */
interface List {
  ownerId: string;
  propertyId: string | null;
}

const SHOWN = 2000;
const REVISIONS_KEPT = 180 * DAY;

/** Keeps each FAQ as it was before this change, if the change touched it. */
export async function recordRevisions(
  tx: Db,
  { editor, ...list }: List & { editor: Editor },
  before: Identified[],
  after: Identified[],
): Promise<void> {
  const successors = new Map(after.map((faq) => [faq._id, faq]));
  const rows = before.flatMap((faq) => {
    const successor = successors.get(faq._id);
    if (successor && isSameContent(faq, successor)) return [];
    return {
      ...list,
      id: newId(),
      faqId: faq._id,
      content: toJson(contentOf(faq)),
      wasDeleted: successor ? (0 as const) : (1 as const),
      editor: editor.username,
      createdAt: now(),
    };
  });
  for (const batch of batches(rows)) await tx.insertInto('faqRevisions').values(batch).execute();
}

export async function listRevisions(db: Db, { ownerId, propertyId }: List): Promise<FaqRevision[]> {
  const rows = await db
    .selectFrom('faqRevisions')
    .selectAll()
    .where('ownerId', '=', ownerId)
    .where('propertyId', propertyId ? '=' : 'is', propertyId)
    .orderBy('id', 'desc')
    .limit(SHOWN)
    .execute();
  return rows.map((row) => ({
    ...row,
    _id: row.id,
    before: fromJson(row.content),
    wasDeleted: row.wasDeleted === 1,
  }));
}

export async function deleteOldRevisions(db: Db): Promise<void> {
  const oldest = firstIdAt(fromNow(-REVISIONS_KEPT));
  await db.deleteFrom('faqRevisions').where('id', '<', oldest).execute();
}
