import type { Db } from '../../db/schema.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { managedProperty, ownedProperty } from './permissions.ts';

/** Something that an owner has assigned to one property or many, such as a tour. */
export interface Assigned {
  ownerId: string;
  propertyIds: string[];
}

/** A manager edits one property's. What several properties share is the owner's alone. */
export function mayEdit(userId: string, { ownerId, propertyIds }: Assigned): boolean {
  return userId === ownerId || propertyIds.length === 1;
}

export function assertMayEdit(userId: string, assigned: Assigned): void {
  if (mayEdit(userId, assigned)) return;
  throw new ApiError('FORBIDDEN', 'Several properties share this, so only their owner edits it.');
}

/** Checks that the user may assign something to these properties, and returns their one owner. */
export async function ownerOfAll(
  db: Db,
  userId: string,
  propertyIds: string[],
  earlierOwnerId?: string,
): Promise<string> {
  const find = propertyIds.length > 1 ? ownedProperty : managedProperty;
  let ownerId = earlierOwnerId;
  for (const id of propertyIds) {
    const property = await find(db, userId, id);
    ownerId ??= property.ownerId;
    if (property.ownerId !== ownerId) {
      throw new ApiError('FORBIDDEN', 'This cannot move to another owner.');
    }
  }
  if (!ownerId) throw notFound('property');
  return ownerId;
}
