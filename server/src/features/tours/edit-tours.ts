import type { TourInput } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { managedProperty, ownedProperty, propertyIdsOf } from '../properties/permissions.ts';
import { attachPhotos } from './photos.ts';

export async function propertiesOfTour(db: Db, tourId: string): Promise<string[]> {
  const links = await db
    .selectFrom('propertyTours')
    .select('propertyId')
    .where('tourId', '=', tourId)
    .execute();
  return links.map(({ propertyId }) => propertyId);
}

/** A manager edits one property's tour. What several properties share is the owner's alone. */
export function mayEditTour(userId: string, ownerId: string, propertyIds: string[]): boolean {
  return userId === ownerId || propertyIds.length === 1;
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
  if (mayEditTour(userId, ownerId, await propertiesOfTour(db, tourId))) return ownerId;
  throw new ApiError(
    'FORBIDDEN',
    'Several properties share this tour, so only their owner edits it.',
  );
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
    let ownerId =
      existingId === undefined ? undefined : await assertEditable(tx, userId, existingId);
    for (const propertyId of propertyIds) {
      const property = await (propertyIds.length > 1 ? ownedProperty : managedProperty)(
        tx,
        userId,
        propertyId,
      );
      ownerId ??= property.ownerId;
      if (property.ownerId !== ownerId)
        throw new ApiError('FORBIDDEN', 'A tour cannot move to another owner.');
    }
    await tx
      .insertInto('tours')
      .values({ id, ownerId: ownerId ?? userId, details })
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
