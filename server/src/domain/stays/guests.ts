import type { Visibility } from '@porchlight/shared/rules/visibility';
import type { Db, Row } from '../../db/schema.ts';
import { digest, newId, newToken } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { AppError } from '../base/errors.ts';
import type { Grant } from '../properties/permissions.ts';

export interface Guest {
  kind: 'guest';
  id: string;
  propertyId: string;
  accessCodeId: string;
  grant: Grant;
  clearance: Visibility;
  expiresAt: string | null;
  /** A confirmed stay that has not ended. The clearance says whether it has opened. */
  stay:
    | { id: string; opensAt: string; closesAt: string; doorCode: string; isHeld: boolean }
    | undefined;
}

/** Lets a token be looked up in one table instead of two. A session's token never has a dot. */
export const GUEST_TOKEN_PREFIX = 'guest.';

/** For each stay, the id of the one that its link and PIN open: its own, unless it was merged. */
export const stayOpenedBy = (db: Db) =>
  db.selectFrom('stays').select(({ fn }) => fn.coalesce('mergedIntoId', 'id').as('id'));

export async function createGuest(
  db: Db,
  { id: accessCodeId, propertyId, stayId: linked }: Row<'accessCodes'>,
) {
  const stayId = linked && stayOpenedBy(db).where('id', '=', linked);
  const id = newId();
  const token = GUEST_TOKEN_PREFIX + newToken();
  await db
    .insertInto('guests')
    .values({ id, tokenHash: digest(token), propertyId, accessCodeId, stayId, createdAt: now() })
    .execute();
  const guest = await findGuest(db, id);
  if (!guest) throw new AppError('ACCESS_EXPIRED', 'This access code has expired.');
  return { token, guest };
}

/** The guest whose token this is, if it came from this code. A cancelled stay's PIN no longer counts. */
export async function returningGuest(db: Db, token: string, code: Row<'accessCodes'>) {
  const find = async () => {
    const guest = await findGuestByToken(db, token);
    return guest?.accessCodeId === code.id ? guest : null;
  };
  const live = await find();
  if (live) return live;
  await db
    .updateTable('guests')
    .set({ stayId: null })
    .where((eb) => eb.and({ tokenHash: digest(token), accessCodeId: code.id }))
    .execute();
  return find();
}

/** A token lives as long as its code. While its stay is cancelled it is dead, and it returns with the stay. */
export const findGuestByToken = (db: Db, token: string) =>
  findGuestBy(db, 'tokenHash', digest(token));

export const findGuest = (db: Db, id: string | null) => findGuestBy(db, 'guests.id', id ?? '');

async function findGuestBy(
  db: Db,
  by: 'tokenHash' | 'guests.id',
  value: string,
): Promise<Guest | null> {
  const found = await db
    .selectFrom('guests')
    .innerJoin('accessCodes', 'accessCodes.id', 'guests.accessCodeId')
    .leftJoin('stays', (join) =>
      join
        .onRef('stays.id', '=', 'guests.stayId')
        .on('status', '=', 'confirmed')
        .on('closesAt', '>', now()),
    )
    .select(['guests.id', 'guests.propertyId'])
    .select(['accessCodes.id as accessCodeId', 'type', 'expiresAt'])
    .select(['stays.id as stayId', 'opensAt', 'closesAt', 'doorCode', 'isHeld'])
    .where(by, '=', value)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('stays as own')
            .select('own.id')
            .whereRef('own.id', '=', 'guests.stayId')
            .where('own.status', '=', 'cancelled'),
        ),
      ),
    )
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now()))
    .executeTakeFirst();
  if (!found) return null;

  const { type, stayId, opensAt, closesAt, doorCode, isHeld, ...guest } = found;
  const stay =
    stayId && opensAt && closesAt
      ? { id: stayId, opensAt, closesAt, doorCode: doorCode ?? '', isHeld: isHeld === 1 }
      : undefined;
  // The code's type and the stay's window alone decide what a guest may know.
  const isOpen = stay && stay.opensAt <= now() && !stay.isHeld;
  const clearance = type === 'embed' ? 'public' : isOpen ? 'stay' : 'guest';
  const role = type === 'embed' ? 'visitor' : 'guest';
  const grant: Grant = { role, propertyIds: [guest.propertyId] };
  return { ...guest, kind: 'guest', grant, clearance, stay };
}
