import type { GuestProperty } from '@porchlight/shared/contract';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import type { Db } from '../../db/schema.ts';
import { notFound } from '../../http/api-error.ts';
import { toE164 } from '../properties/phone.ts';

/** What the chat shows about a property to someone with this clearance. */
export async function describeProperty(
  db: Db,
  { propertyId, clearance }: { propertyId: string; clearance: Visibility },
): Promise<GuestProperty> {
  const row = await db
    .selectFrom('properties')
    .innerJoin('users', 'users.id', 'properties.ownerId')
    .selectAll('properties')
    .select(['users.username', 'users.fullName', 'users.phone'])
    .where('properties.id', '=', propertyId)
    .executeTakeFirstOrThrow(() => notFound('property'));

  const property = { propertyId, propertyName: row.name };
  if (clearance === 'public' && !row.contactPublic) return property;
  return {
    ...property,
    hostContact: {
      name: row.contactName || row.fullName || row.username,
      phone: row.platformSafe ? null : row.contactPhone || toE164(row.phone, row.country),
    },
  };
}
