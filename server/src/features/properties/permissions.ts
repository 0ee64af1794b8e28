import type { Db, Row } from '../../db/schema.ts';
import { ApiError, notFound } from '../../http/api-error.ts';

/** The ids of the properties that a user owns or manages. An admin has no more than anyone else. */
export function propertyIdsOf(db: Db, userId: string) {
  return db
    .selectFrom('properties')
    .select('id')
    .where('ownerId', '=', userId)
    .union(db.selectFrom('managers').select('propertyId as id').where('userId', '=', userId));
}

/** The ids of a property's owner and managers. */
export function teamOf(db: Db, propertyId: string) {
  return db
    .selectFrom('properties')
    .select('ownerId as id')
    .where('id', '=', propertyId)
    .union(db.selectFrom('managers').select('userId as id').where('propertyId', '=', propertyId));
}

/** The property, if this user owns or manages it. */
export function managedProperty(db: Db, userId: string, id: string): Promise<Row<'properties'>> {
  return db
    .selectFrom('properties')
    .selectAll()
    .where('id', '=', id)
    .where('id', 'in', propertyIdsOf(db, userId))
    .executeTakeFirstOrThrow(() => notFound('property'));
}

/** The property, if this user owns it. */
export async function ownedProperty(
  db: Db,
  userId: string,
  id: string,
): Promise<Row<'properties'>> {
  const property = await managedProperty(db, userId, id);
  if (property.ownerId !== userId) throw new ApiError('FORBIDDEN', 'Only the owner can do this.');
  return property;
}
