import { isDeepStrictEqual } from 'node:util';
import type { FaqContent } from '@porchlight/shared/contract';
import { batches } from '../../db/batches.ts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';

export function contentOf(faq: FaqContent): FaqContent {
  const { question, answer, visibility, phrasings, translations, photoIds } = faq;
  return { question, answer, visibility, phrasings, translations, photoIds };
}

export const isSameContent = (a: FaqContent, b: FaqContent): boolean =>
  isDeepStrictEqual(contentOf(a), contentOf(b));

export function fromRow(row: Row<'faqs'>): FaqContent {
  return contentOf({
    ...row,
    phrasings: fromJson(row.phrasings),
    translations: fromJson(row.translations),
    photoIds: fromJson(row.photoIds),
  });
}

/** Inserts or updates. Whether a row is shared, and whose it is, never changes. */
export async function writeFaqs(
  db: Db,
  origin: Pick<Row<'faqs'>, 'ownerId' | 'shared'>,
  faqs: (FaqContent & { _id: string })[],
): Promise<void> {
  for (const batch of batches(faqs)) {
    await db
      .insertInto('faqs')
      .values(
        batch.map((faq) => ({
          ...contentOf(faq),
          ...origin,
          id: faq._id,
          phrasings: toJson(faq.phrasings),
          translations: toJson(faq.translations),
          photoIds: toJson(faq.photoIds),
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
          photoIds: eb.ref('excluded.photoIds'),
          updatedAt: eb.ref('excluded.updatedAt'),
        })),
      )
      .execute();
  }
}

/** Where a shared FAQ shows is part of it, so a change there refuses a save from before as well. */
export async function touchFaqs(db: Db, ids: string[]): Promise<void> {
  for (const batch of batches(ids))
    await db.updateTable('faqs').set({ updatedAt: now() }).where('id', 'in', batch).execute();
}

/** A shared FAQ stays even while no property shows it. */
export async function deleteUnlinkedFaqs(db: Db, { ownerId }: { ownerId: string }): Promise<void> {
  await db
    .deleteFrom('faqs')
    .where((eb) => eb.and({ ownerId, shared: 0 }))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('propertyFaqs').select('faqId').whereRef('faqId', '=', 'faqs.id'))),
    )
    .execute();
}
