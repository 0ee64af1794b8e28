import type { Visibility } from '@porchlight/shared/rules/visibility';
import type { Db, Row } from '../../db/schema.ts';
import { digest, newId, newToken } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { Write } from '../base/changes.ts';
import { AppError } from '../base/errors.ts';
import type { Grant } from '../properties/permissions.ts';
import { awaitsForm, conversationEndOf, hasConversation } from './phases.ts';

export type GuestStay = Row<'stays'> & Pick<Row<'properties'>, 'arrivalForm'>;

export interface Guest {
  kind: 'guest';
  id: string;
  propertyId: string;
  accessCodeId: string;
  codeType: Row<'accessCodes'>['type'];
  grant: Grant;
  clearance: Visibility;
  expiresAt: string | null;
  /** A confirmed stay that has not ended. The clearance says whether it has opened. */
  stay: GuestStay | undefined;
  /** The same, and after check-out too, for as long as its conversation stays open. */
  booking: GuestStay | undefined;
}

/** Lets a token be looked up in one table instead of two. A session's token never has a dot. */
export const GUEST_TOKEN_PREFIX = 'guest.';

/** For each stay, the id of the one that its link and PIN open: its own, unless it was merged. */
export const stayOpenedBy = (db: Db) =>
  db.selectFrom('stays').select(({ fn }) => fn.coalesce('mergedIntoId', 'id').as('id'));

export async function createGuest(
  db: Db,
  write: Write,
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
  if (guest.booking && !guest.booking.openedAt)
    await markOpened(write, guest.booking.id, propertyId);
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
    .select(['guests.id', 'guests.propertyId', 'guests.stayId'])
    .select(['accessCodes.id as accessCodeId', 'type', 'expiresAt', 'accessCodes.stayId as linked'])
    .where(by, '=', value)
    .executeTakeFirst();
  if (!found) return null;

  const { type, stayId, linked, expiresAt, ...guest } = found;
  const joined = stayId ? await findBooking(db, stayId) : undefined;
  const booking = joined && hasConversation(joined) ? joined : undefined;
  const isLive = linked ? booking : !expiresAt || expiresAt > now();
  if (!isLive || joined?.status === 'cancelled') return null;

  // The code's type and the stay's window alone decide what a guest may know.
  const stay = booking && booking.closesAt > now() ? booking : undefined;
  const isOpen = stay && stay.opensAt <= now() && !stay.isHeld && !awaitsForm(stay);
  const isSpentLink = linked && !stay;
  const isOutsider = type === 'embed' || isSpentLink || (type === 'arrival' && !stay);
  return {
    ...guest,
    kind: 'guest',
    codeType: type,
    grant: {
      role: type === 'embed' || isSpentLink ? 'visitor' : 'guest',
      propertyIds: [guest.propertyId],
    },
    clearance: isOutsider ? 'public' : isOpen ? 'stay' : 'guest',
    expiresAt: isSpentLink && booking ? conversationEndOf(booking) : expiresAt,
    booking,
    stay,
  };
}

const findBooking = (db: Db, id: string) =>
  db
    .selectFrom('stays')
    .innerJoin('properties', 'properties.id', 'stays.propertyId')
    .selectAll('stays')
    .select('arrivalForm')
    .where('stays.id', '=', id)
    .executeTakeFirst();

/** Makes the guest that owns what a stay's phones share, unless there is one. */
export async function makeParty(db: Db, { id, propertyId }: Row<'stays'>): Promise<void> {
  const accessCodeId = db.selectFrom('accessCodes').select('id').where('stayId', '=', id);
  const tokenHash = digest(newToken());
  await db
    .insertInto('guests')
    .values({ id, tokenHash, propertyId, accessCodeId, stayId: id, createdAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The ids of a stay and of those that were merged into it, which are their parties' too. */
export async function idsOfStay(db: Db, { id, propertyId }: Row<'stays'>): Promise<string[]> {
  const twins = await db
    .selectFrom('stays')
    .select('id')
    .where((eb) => eb.and({ propertyId, mergedIntoId: id }))
    .execute();
  return [id, ...twins.map((twin) => twin.id)];
}

export async function markOpened(write: Write, id: string, propertyId: string): Promise<void> {
  await write(async (tx) => {
    await tx
      .updateTable('stays')
      .set({ openedAt: now() })
      .where('id', '=', id)
      .where('openedAt', 'is', null)
      .execute();
    tx.record({ type: 'inbox.updated', propertyId });
  });
}
