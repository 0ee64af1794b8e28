import type { Parsed, StayEnd } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { isLive } from '@porchlight/shared/rules/stay-status';
import type { Insertable } from 'kysely';
import type { Db, Row, Tables } from '../../db/schema.ts';
import { newId, randomDigits } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { nightsOf } from '../properties/local-time.ts';
import { type Actor, propertyIdsFor } from '../properties/permissions.ts';
import { storedPhone } from '../properties/phone.ts';
import { findProperty, lockProperty } from '../properties/properties.ts';
import { createAccessCode } from './access-codes.ts';
import { cutShortOn } from './windows.ts';

export type NewStay = Omit<Insertable<Tables['stays']>, 'id' | 'propertyId' | 'pin' | 'createdAt'>;

export function assertTimeZone({ timeZone }: Row<'properties'>): void {
  if (timeZone) return;
  throw new AppError(
    'TIME_ZONE_REQUIRED',
    "Set the property's time zone first: door codes open and close by it.",
  );
}

/** A PIN must name one stay of its property. */
async function freePin(tx: Db, propertyId: string): Promise<string> {
  const pin = randomDigits(6);
  const taken = await tx
    .selectFrom('stays')
    .select('id')
    .where((eb) => eb.and({ propertyId, pin }))
    .executeTakeFirst();
  return taken ? freePin(tx, propertyId) : pin;
}

/** Gives the stay its PIN and link. Its window follows from `stays.updated`, which the caller records. */
export async function insertStay(
  tx: Db,
  property: Row<'properties'>,
  stay: NewStay,
): Promise<string> {
  const id = newId();
  const pin = await freePin(tx, property.id);
  const wasConfirmed = stay.status === 'confirmed' ? 1 : 0;
  await tx
    .insertInto('stays')
    .values({
      messagesFrom: now(),
      ...stay,
      id,
      pin,
      wasConfirmed,
      propertyId: property.id,
      createdAt: now(),
    })
    .execute();
  await createAccessCode(tx, property, { type: 'link' }, id);
  return id;
}

type Place = Pick<Row<'stays'>, 'propertyId' | 'checkIn' | 'checkOut'> & { id?: string };

/** Another confirmed stay on one of these nights. */
export const findClash = (db: Db, { id = '', propertyId, checkIn, checkOut }: Place) =>
  db
    .selectFrom('stays')
    .select(['checkIn', 'checkOut'])
    .where((eb) => eb.and({ propertyId, status: 'confirmed' }))
    .where('id', '!=', id)
    .where('checkIn', '<', checkOut)
    .where('checkOut', '>', checkIn)
    .executeTakeFirst();

/** Two guests at once would keep each other's door code shut. A cancelled stay is in nobody's way. */
async function assertFits(tx: Db, stay: Place, isCancelled: boolean): Promise<void> {
  const nights = nightsOf(stay);
  if (nights < 1 || nights > LIMITS.stayNights) {
    throw new AppError(
      'INVALID_DATES',
      `checkOut: must be 1 to ${LIMITS.stayNights} nights after checkIn.`,
    );
  }
  const clash = !isCancelled && (await findClash(tx, stay));
  if (!clash) return;
  throw new AppError(
    'STAY_OVERLAPS',
    `This overlaps the stay from ${clash.checkIn} to ${clash.checkOut}.`,
  );
}

export async function addStay(
  tx: Tx,
  { propertyId, hasTimedMessages = true, ...stay }: Parsed<'POST /api/stays', 'body'>,
  status: 'confirmed' | 'cancelled' = 'confirmed',
): Promise<string> {
  const property = await lockProperty(tx, propertyId);
  assertTimeZone(property);
  await assertFits(tx, { ...stay, propertyId }, status === 'cancelled');
  tx.record({ type: 'stays.updated', propertyId });
  if (stay.doorCode) tx.record({ type: 'code.stored', propertyId, code: stay.doorCode });
  return insertStay(tx, property, {
    ...stay,
    guestPhone: storedPhone('guestPhone', stay.guestPhone, property.country),
    messagesFrom: hasTimedMessages ? now() : null,
    status,
  });
}

/** A stay that the actor may change. Its property's row is held for the rest of the transaction. */
export async function lockStay(tx: Tx, actor: Actor, id: string): Promise<Row<'stays'>> {
  const find = () =>
    tx
      .selectFrom('stays')
      .selectAll()
      .where('id', '=', id)
      .where('mergedIntoId', 'is', null)
      .where('propertyId', 'in', propertyIdsFor(tx, actor, 'stays:write'))
      .executeTakeFirstOrThrow(() => notFound('stay'));
  await lockProperty(tx, (await find()).propertyId);
  return find();
}

/** Whoever stopped the mails spoke for one address, and perhaps a mistyped one. */
export const withAddress = (stay: Row<'stays'>, guestEmail = stay.guestEmail) =>
  guestEmail === stay.guestEmail ? {} : { guestEmail, mailStoppedAt: null };

export async function editStay(
  tx: Tx,
  actor: Actor,
  id: string,
  {
    checkIn,
    checkOut,
    hasTimedMessages,
    awaitsForm,
    ...details
  }: Parsed<'PUT /api/stays/:id', 'body'>,
): Promise<void> {
  const before = await lockStay(tx, actor, id);
  const { propertyId } = before;
  const isConfirming = details.status === 'confirmed';
  // A stay that the host upholds against its calendar is theirs until that lists it again.
  const isUnlisted = before.status === 'vanished' || before.missingSince !== null;
  const calendarId = isConfirming && isUnlisted ? null : before.calendarId;
  const dates = {
    checkIn: (calendarId ? undefined : checkIn) ?? before.checkIn,
    checkOut: (calendarId ? undefined : checkOut) ?? before.checkOut,
  };
  const hasMoved = dates.checkIn !== before.checkIn || dates.checkOut !== before.checkOut;
  if (hasMoved || (isConfirming && before.status !== 'confirmed')) {
    await assertFits(
      tx,
      { id, propertyId, ...dates },
      (details.status ?? before.status) === 'cancelled',
    );
  }
  const property = await findProperty(tx, propertyId);
  const guestPhone = storedPhone('guestPhone', details.guestPhone, property.country);
  const isCancelling = details.status === 'cancelled' && isLive(before);
  const isTimed = hasTimedMessages ?? before.messagesFrom !== null;
  await tx
    .updateTable('stays')
    .set({
      ...details,
      ...dates,
      ...withAddress(before, details.guestEmail),
      guestPhone,
      calendarId,
      closesAt: '',
    })
    .set({ messagesFrom: isTimed ? (before.messagesFrom ?? now()) : null })
    .set(awaitsForm === false ? { formWaivedAt: now() } : {})
    .set(details.status ? { isHeld: 0, replacesId: null } : {})
    .set(isCancelling ? { cutShortOn: cutShortOn(before, property) } : {})
    .set(isConfirming ? { wasConfirmed: 1, missingSince: null } : {})
    .where('id', '=', id)
    .execute();
  if (details.doorCode && details.doorCode !== before.doorCode)
    tx.record({ type: 'code.stored', propertyId, code: details.doorCode });

  tx.record({ type: 'stays.updated', propertyId });
}

/** For a caller who holds the property's row. An empty time is the property's. */
export async function setStayTime(
  tx: Tx,
  { id, propertyId }: Row<'stays'>,
  end: StayEnd,
  time: string,
): Promise<void> {
  await tx
    .updateTable('stays')
    .set({ [`${end}Time`]: time, closesAt: '' })
    .where('id', '=', id)
    .execute();
  tx.record({ type: 'stays.updated', propertyId });
}

/** Guests who have the way in keep it when their host begins to require the form. */
export async function waiveFormForOpenStays(
  tx: Tx,
  { propertyId }: { propertyId: string },
): Promise<void> {
  await tx
    .updateTable('stays')
    .set({ formWaivedAt: now() })
    .where((eb) => eb.and({ propertyId, status: 'confirmed', isHeld: 0 }))
    .where('opensAt', '<=', now())
    .where('closesAt', '>', now())
    .execute();
}
