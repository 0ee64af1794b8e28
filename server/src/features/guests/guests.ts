import type { Db, Row } from '../../db/schema.ts';
import { digest, newId, newToken } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { ApiError } from '../../http/api-error.ts';
import type { GuestCaller } from '../../http/caller.ts';

/** Lets a token be looked up in one table instead of two. A session's token never has a dot. */
export const GUEST_TOKEN_PREFIX = 'guest.';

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
      stayId: code.stayId,
      createdAt: now(),
    })
    .execute();
  const guest = await findGuest(db, 'guests.id', id);
  if (!guest) throw new ApiError('ACCESS_EXPIRED', 'This access code has expired.');
  return { token, guest };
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
    .leftJoin('stays', (join) =>
      join
        .onRef('stays.id', '=', 'guests.stayId')
        .on('status', '=', 'confirmed')
        .on('closesAt', '>', now()),
    )
    .select([
      'guests.id',
      'accessCodes.id as accessCodeId',
      'guests.propertyId',
      'type',
      'expiresAt',
    ])
    .select(['stays.id as stayId', 'opensAt', 'closesAt', 'doorCode'])
    .where(by, '=', value)
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now()))
    .executeTakeFirst();
  if (!found) return null;

  const { type, stayId, opensAt, closesAt, doorCode, ...guest } = found;
  const stay =
    stayId && opensAt && closesAt
      ? { id: stayId, opensAt, closesAt, doorCode: doorCode ?? '' }
      : undefined;
  // The code's type and the stay's window alone decide what a guest may know.
  const clearance = type === 'embed' ? 'public' : stay && stay.opensAt <= now() ? 'stay' : 'guest';
  return { ...guest, kind: 'guest', clearance, stay };
}
