import { isDeepStrictEqual } from 'node:util';
import type { Faq, FaqInput } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { batches } from '../../db/batches.ts';
import type { Db, Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { mergeList } from './merge-list.ts';

export function readFaqs(db: Db, propertyId: string): Promise<Faq[]> {
  return db
    .selectFrom('propertyFaqs')
    .innerJoin('faqs', 'faqs.id', 'propertyFaqs.faqId')
    .select(['id', 'question', 'answer', 'visibility', 'phrasings', 'translations'])
    .where('propertyId', '=', propertyId)
    .orderBy('position')
    .execute()
    .then((rows) =>
      rows.map(({ id, ...row }) => ({
        _id: id,
        ...row,
        phrasings: JSON.parse(row.phrasings),
        translations: JSON.parse(row.translations),
      })),
    );
}

export async function deleteUnlinkedFaqs(db: Db, ownerId: string): Promise<void> {
  await db
    .deleteFrom('faqs')
    .where('ownerId', '=', ownerId)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('propertyFaqs').select('faqId').whereRef('faqId', '=', 'faqs.id'))),
    )
    .execute();
}

async function writeFaqs(db: Db, ownerId: string, faqs: Faq[]): Promise<void> {
  for (const batch of batches(faqs)) {
    await db
      .insertInto('faqs')
      .values(
        batch.map(({ _id, ...faq }) => ({
          ...faq,
          id: _id,
          ownerId,
          phrasings: JSON.stringify(faq.phrasings),
          translations: JSON.stringify(faq.translations),
          updatedAt: now(),
        })),
      )
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((eb) => ({
          question: eb.ref('excluded.question'),
          answer: eb.ref('excluded.answer'),
          visibility: eb.ref('excluded.visibility'),
          phrasings: eb.ref('excluded.phrasings'),
          translations: eb.ref('excluded.translations'),
          updatedAt: eb.ref('excluded.updatedAt'),
        })),
      )
      .execute();
  }
}

async function writeOrder(db: Db, propertyId: string, faqs: Faq[]): Promise<void> {
  await db.deleteFrom('propertyFaqs').where('propertyId', '=', propertyId).execute();
  const links = faqs.map((faq, position) => ({ propertyId, faqId: faq._id, position }));
  for (const batch of batches(links)) await db.insertInto('propertyFaqs').values(batch).execute();
}

/** Rewrites a property's list within the caller's transaction. `revise` is given its current version. */
export async function reviseFaqs(
  tx: Db,
  propertyId: string,
  revise: (stored: Faq[], version: number) => readonly FaqInput[],
): Promise<{ property: Row<'properties'>; faqs: Faq[] }> {
  // First, because it locks the row: a second writer waits here and then sees this version.
  const property = await tx
    .updateTable('properties')
    .set((eb) => ({ faqVersion: eb('faqVersion', '+', 1) }))
    .where('id', '=', propertyId)
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('property'));
  const stored = await readFaqs(tx, propertyId);
  const faqs = mergeList(stored, revise(stored, property.faqVersion - 1));
  if (faqs.length > LIMITS.faqsPerProperty) {
    throw new ApiError('TOO_MANY_FAQS', `A property has at most ${LIMITS.faqsPerProperty} FAQs.`);
  }

  const before = new Map(stored.map((faq) => [faq._id, faq]));
  const changed = faqs.filter((faq) => !isDeepStrictEqual(faq, before.get(faq._id)));
  await writeFaqs(tx, property.ownerId, changed);
  await writeOrder(tx, propertyId, faqs);
  await deleteUnlinkedFaqs(tx, property.ownerId);
  return { property, faqs };
}

/** Replaces a property's list, unless `isCurrent` disowns the version that it would replace. */
export function replaceFaqs(
  db: Db,
  propertyId: string,
  sent: readonly FaqInput[],
  isCurrent: (version: number) => boolean = () => true,
): ReturnType<typeof reviseFaqs> {
  return db.transaction().execute((tx) =>
    reviseFaqs(tx, propertyId, (_, version) => {
      if (isCurrent(version)) return sent;
      throw new ApiError('STALE_VERSION', 'Someone else changed this list. Fetch it again.');
    }),
  );
}
