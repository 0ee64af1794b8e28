import type { FaqContent } from '@porchlight/shared/contract';
import { batches } from '../../db/batches.ts';
import type { Db } from '../../db/schema.ts';
import { firstIdAt, newId } from '../../db/secrets.ts';
import { DAY, fromNow } from '../../db/time.ts';
import { notFound } from '../../http/api-error.ts';
import type { Caller } from '../../http/caller.ts';
import { preparePhoto } from '../../http/photo-upload.ts';
import { chatProperty, resumeConversation } from '../chat/conversations.ts';
import { faqsFor } from '../knowledge/audience.ts';
import { readFaqs } from './faq-store.ts';

export async function storeFaqPhoto(db: Db, uploaderId: string, file: Buffer): Promise<string> {
  const id = newId();
  const { image } = await preparePhoto(file);
  await db.insertInto('faqPhotos').values({ id, uploaderId, image }).execute();
  return id;
}

async function faqsOpenTo(db: Db, caller: Caller, propertyId: string | undefined) {
  if (caller.kind === 'user' && !propertyId) return [];
  const property = await chatProperty(db, caller, propertyId);
  const faqs = await readFaqs(db, property.id);
  if (caller.kind === 'user') return faqs;
  return faqsFor(faqs, property, await resumeConversation(db, caller, {}));
}

/** A photo is as private as the FAQ that it is on. Knowing its id is not enough. */
export async function readFaqPhoto(
  db: Db,
  caller: Caller,
  id: string,
  propertyId: string | undefined,
): Promise<Uint8Array> {
  const isOnFaq = (await faqsOpenTo(db, caller, propertyId)).some(({ photoIds }) =>
    photoIds.includes(id),
  );
  const { image } = await db
    .selectFrom('faqPhotos')
    .select('image')
    .where('id', '=', id)
    .$if(!isOnFaq, (photo) => photo.where('uploaderId', '=', caller.id))
    .executeTakeFirstOrThrow(() => notFound('photo'));
  return image;
}

/** Deletes the photos, older than a day, that no FAQ, override or revision names. */
export async function deleteUnusedPhotos(db: Db): Promise<void> {
  const HAS_PHOTOS = '%"photoIds":["%';
  const own = await db
    .selectFrom('faqs')
    .select('photoIds')
    .where('photoIds', '!=', '[]')
    .execute();
  const copies = await db
    .selectFrom('faqRevisions')
    .select('content')
    .where('content', 'like', HAS_PHOTOS)
    .unionAll(
      db
        .selectFrom('propertyFaqs')
        .select('override as content')
        .where('override', 'like', HAS_PHOTOS)
        .$narrowType<{ content: string }>(),
    )
    .execute();
  const used = new Set([
    ...own.flatMap(({ photoIds }): string[] => JSON.parse(photoIds)),
    ...copies.flatMap(({ content }) => (JSON.parse(content) as FaqContent).photoIds),
  ]);
  const old = await db
    .selectFrom('faqPhotos')
    .select('id')
    .where('id', '<', firstIdAt(fromNow(-DAY)))
    .execute();
  for (const ids of batches(old.map(({ id }) => id).filter((id) => !used.has(id)))) {
    await db.deleteFrom('faqPhotos').where('id', 'in', ids).execute();
  }
}
