import type { TourInput } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { notFound } from '../../http/api-error.ts';
import { propertyIdsOf } from '../properties/permissions.ts';
import { assertMayEdit, ownerOfAll } from '../properties/sharing.ts';
import { attachPhotos } from './photos.ts';

export async function propertiesOfTour(db: Db, tourId: string): Promise<string[]> {
  const links = await db
    .selectFrom('propertyTours')
    .select('propertyId')
    .where('tourId', '=', tourId)
    .execute();
  return links.map(({ propertyId }) => propertyId);
}

/** Returns the tour's owner. */
async function assertEditable(db: Db, userId: string, tourId: string): Promise<string> {
  const { ownerId } = await db
    .selectFrom('tours')
    .innerJoin('propertyTours', 'tourId', 'id')
    .select('ownerId')
    .where('id', '=', tourId)
    .where('propertyId', 'in', propertyIdsOf(db, userId))
    .executeTakeFirstOrThrow(() => notFound('tour'));
  assertMayEdit(userId, { ownerId, propertyIds: await propertiesOfTour(db, tourId) });
  return ownerId;
}

/** Adds a tour, or replaces `existingId`. Returns its id. */
export function saveTour(
  db: Db,
  userId: string,
  input: TourInput,
  existingId?: string,
): Promise<string> {
  const { propertyIds: wanted, photoIds, ...fields } = input;
  const propertyIds = [...new Set(wanted)];
  const id = existingId ?? newId();
  const details = JSON.stringify(fields);
  return db.transaction().execute(async (tx) => {
    const earlier =
      existingId === undefined ? undefined : await assertEditable(tx, userId, existingId);
    const ownerId = await ownerOfAll(tx, userId, propertyIds, earlier);
    await tx
      .insertInto('tours')
      .values({ id, ownerId, details })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ details }))
      .execute();
    await tx.deleteFrom('propertyTours').where('tourId', '=', id).execute();
    await tx
      .insertInto('propertyTours')
      .values(propertyIds.map((propertyId) => ({ propertyId, tourId: id })))
      .execute();
    await attachPhotos(tx, id, userId, photoIds);
    return id;
  });
}

export async function deleteTour(db: Db, userId: string, id: string): Promise<void> {
  await assertEditable(db, userId, id);
  await db.deleteFrom('tours').where('id', '=', id).execute();
}

export async function deleteUnlinkedTours(db: Db, ownerId: string): Promise<void> {
  const linked = db.selectFrom('propertyTours').select('tourId');
  await db
    .deleteFrom('tours')
    .where('ownerId', '=', ownerId)
    .where('id', 'not in', linked)
    .execute();
}
