import type { AccessType } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { digest, newId, newToken } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { GuestCaller } from '../../http/caller.ts';

/** Lets a token be looked up in one table instead of two. A session's token never has a dot. */
export const GUEST_TOKEN_PREFIX = 'guest.';

/** The code's type alone decides what its holder may know. */
function asCaller(
  id: string,
  code: { id: string; propertyId: string; type: AccessType },
): GuestCaller {
  const clearance = code.type === 'embed' ? 'public' : 'guest';
  return { kind: 'guest', id, propertyId: code.propertyId, accessCodeId: code.id, clearance };
}

export async function createGuest(db: Db, code: Row<'accessCodes'>) {
  const id = newId();
  const token = GUEST_TOKEN_PREFIX + newToken();
  await db
    .insertInto('guests')
    .values({
      id,
      tokenHash: digest(token),
      propertyId: code.propertyId,
      accessCodeId: code.id,
      createdAt: now(),
    })
    .execute();
  return { token, guest: asCaller(id, code) };
}

/** A token lives exactly as long as its code: deleting the code, or its expiry, ends it. */
export function findGuestByToken(db: Db, token: string): Promise<GuestCaller | null> {
  return findGuest(db, 'tokenHash', digest(token));
}

export async function findGuest(
  db: Db,
  by: 'tokenHash' | 'guests.id',
  value: string,
): Promise<GuestCaller | null> {
  const found = await db
    .selectFrom('guests')
    .innerJoin('accessCodes', 'accessCodes.id', 'guests.accessCodeId')
    .select(['guests.id as guestId', 'accessCodes.id', 'accessCodes.propertyId', 'type'])
    .where(by, '=', value)
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now()))
    .executeTakeFirst();
  return found ? asCaller(found.guestId, found) : null;
}
