import type { GuestProperty } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { notFound } from '../base/errors.ts';
import { toE164 } from '../properties/phone.ts';
import { mayLeave, type Reader } from './gate.ts';

/** What the chat shows about a property to this reader. */
export async function describeProperty(
  db: Db,
  propertyId: string,
  reader: Reader,
): Promise<GuestProperty> {
  const row = await db
    .selectFrom('properties')
    .innerJoin('users', 'users.id', 'properties.ownerId')
    .selectAll('properties')
    .select(['users.username', 'users.fullName', 'users.phone'])
    .where('properties.id', '=', propertyId)
    .executeTakeFirstOrThrow(() => notFound('property'));

  const property = { propertyId, propertyName: row.name };
  const visibility = row.contactPublic ? 'public' : 'guest';
  if (!mayLeave({ visibility }, reader, 'chat')) return property;
  return {
    ...property,
    hostContact: {
      name: row.contactName || row.fullName || row.username,
      phone: row.platformSafe ? null : row.contactPhone || toE164(row.phone, row.country),
    },
  };
}
