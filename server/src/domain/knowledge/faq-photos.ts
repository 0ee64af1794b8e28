import { batches } from '../../db/batches.ts';
import { holds } from '../../db/contains.ts';
import { fromJson, toJson } from '../../db/json.ts';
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
  const namesPhotos = (column: string) => holds(column, '"photoIds":["');
  const own = await db
    .selectFrom('faqs')
    .select('photoIds')
    .where('photoIds', '!=', toJson<string[]>([]))
    .execute();
  const revisions = await db
    .selectFrom('faqRevisions')
    .select('content')
    .where(namesPhotos('content'))
    .execute();
  const overrides = await db
    .selectFrom('propertyFaqs')
    .select('override')
    .where(namesPhotos('override'))
    .execute();
  const used = new Set([
    ...own.flatMap(({ photoIds }) => fromJson(photoIds)),
    ...revisions.flatMap(({ content }) => fromJson(content).photoIds),
    ...overrides.flatMap(({ override }) => fromJson(override)?.photoIds ?? []),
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
