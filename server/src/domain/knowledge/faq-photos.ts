import { batches } from '../../db/batches.ts';
import { holds } from '../../db/contains.ts';
import { fromJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { firstIdAt, newId } from '../../db/secrets.ts';
import { DAY, fromNow } from '../../db/time.ts';

export async function storeFaqPhoto(
  db: Db,
  uploaderId: string,
  image: Uint8Array,
): Promise<string> {
  const id = newId();
  await db.insertInto('faqPhotos').values({ id, uploaderId, image }).execute();
  return id;
}

/** Deletes the photos, older than a day, that no FAQ, override or revision names. */
export async function deleteUnusedFaqPhotos(db: Db): Promise<void> {
  const hasPhotos = (column: string) => holds(column, '"photoIds":["');
  const faqs = db.selectFrom('faqs').select('photoIds').where(holds('photoIds', '"'));
  const revisions = db.selectFrom('faqRevisions').select('content').where(hasPhotos('content'));
  const links = db.selectFrom('propertyFaqs').select('override').where(hasPhotos('override'));
  const used = new Set([
    ...(await faqs.execute()).flatMap(({ photoIds }) => fromJson(photoIds)),
    ...(await revisions.execute()).flatMap(({ content }) => fromJson(content).photoIds),
    ...(await links.execute()).flatMap(({ override }) => fromJson(override)?.photoIds ?? []),
  ]);
  const dayOld = firstIdAt(fromNow(-DAY));
  const old = await db.selectFrom('faqPhotos').select('id').where('id', '<', dayOld).execute();
  for (const ids of batches(old.map(({ id }) => id).filter((id) => !used.has(id)))) {
    await db.deleteFrom('faqPhotos').where('id', 'in', ids).execute();
  }
}
