import type { TourInput } from '@porchlight/shared/contract';
import { toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import type { SignedInUser } from '../accounts/sessions.ts';
import type { Tx } from '../base/changes.ts';
import type { Actor } from '../properties/permissions.ts';
import { assertMayEditOffer, moveOffer } from './offers.ts';
import { attachPhotos } from './tour-photos.ts';

export async function propertiesOfTour(db: Db, tourId: string): Promise<string[]> {
  const links = await db
    .selectFrom('propertyTours')
    .select('propertyId')
    .where('tourId', '=', tourId)
    .execute();
  return links.map(({ propertyId }) => propertyId);
}

/** Adds a tour, or replaces `existingId`. Returns its id. */
export async function saveTour(
  tx: Tx,
  user: Pick<SignedInUser, 'kind' | 'id'>,
  { propertyIds: wanted, photoIds, ...details }: TourInput,
  existingId?: string,
): Promise<string> {
  const row = { id: existingId ?? newId(), details: toJson(details) };
  const [before, after] = [await propertiesOfTour(tx, row.id), [...new Set(wanted)]];
  if (existingId !== undefined) await assertMayEditOffer(tx, user, 'tour', before);
  await tx
    .insertInto('tours')
    .values({ ...row, ownerId: await moveOffer(tx, user, before, after) })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  await tx.deleteFrom('propertyTours').where('tourId', '=', row.id).execute();
  const links = after.map((propertyId) => ({ propertyId, tourId: row.id }));
  await tx.insertInto('propertyTours').values(links).execute();
  await attachPhotos(tx, row.id, user.id, photoIds);
  return row.id;
}

export async function deleteTour(tx: Tx, actor: Actor, id: string): Promise<void> {
  const before = await propertiesOfTour(tx, id);
  await assertMayEditOffer(tx, actor, 'tour', before);
  await moveOffer(tx, actor, before, []);
  await tx.deleteFrom('tours').where('id', '=', id).execute();
}

export async function deleteUnlinkedTours(db: Db, { ownerId }: { ownerId: string }): Promise<void> {
  const linked = db.selectFrom('propertyTours').select('tourId');
  await db
    .deleteFrom('tours')
    .where('ownerId', '=', ownerId)
    .where('id', 'not in', linked)
    .execute();
}
