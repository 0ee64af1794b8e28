import type { Home, Parsed } from '@porchlight/shared/contract';
import { plainBookingCode } from '@porchlight/shared/rules/booking-code';
import { LIMITS } from '@porchlight/shared/rules/limits';
import type { Db } from '../../db/schema.ts';
import { DAY, fromNow, HOUR, MINUTE, now } from '../../db/time.ts';
import { refundAttempt, spendAttempt, waitUntil } from '../base/attempts.ts';
import type { Write } from '../base/changes.ts';
import { AppError } from '../base/errors.ts';
import { can } from '../properties/permissions.ts';
import type { Caller } from './callers.ts';
import { type Guest, markOpened, stayOpenedBy } from './guests.ts';

const FREE_TRIES = 5;
/** Each PIN that works is one more that a guess can hit, so only those of stays at hand do. */
const PIN_WORKS_BEFORE_OPENING = 2 * DAY;

const waitAfter = (failures: number) =>
  failures < FREE_TRIES ? 0 : Math.min(30_000 * 2 ** (failures - FREE_TRIES), HOUR);

function staysNotOver(db: Db, propertyId: string) {
  return db
    .selectFrom('stays')
    .select('id')
    .where((eb) => eb.and({ propertyId, status: 'confirmed' }))
    .where('closesAt', '>', now());
}

const staysAtHand = (db: Db, propertyId: string) =>
  staysNotOver(db, propertyId).where('opensAt', '<', fromNow(PIN_WORKS_BEFORE_OPENING));

function stayWithPin(db: Db, propertyId: string, pin: string) {
  const opened = stayOpenedBy(db).where((eb) => eb.and({ propertyId, pin }));
  return staysAtHand(db, propertyId).where('id', 'in', opened).executeTakeFirst();
}

/** It is far longer than a PIN, so it works from the day of booking, when the platform sends its message. */
async function stayWithCode(db: Db, propertyId: string, typed: string) {
  const code = plainBookingCode(typed);
  if (code.length < LIMITS.bookingCodeMin) return undefined;
  const notOver = staysNotOver(db, propertyId);
  const stays = await stayOpenedBy(db)
    .select(['reference', 'bookingCode'])
    .where('propertyId', '=', propertyId)
    .where((eb) => eb(eb.fn.coalesce('mergedIntoId', 'id'), 'in', notOver))
    .orderBy('checkIn')
    .execute();
  return stays.find((it) => [it.reference, it.bookingCode].map(plainBookingCode).includes(code));
}

/** What could unlock a stay now, for a guest or for the one whom a host previews. */
export async function unlocksWith(
  db: Db,
  reader: Pick<Guest, 'clearance'> & { caller: Caller; property: { id: string } },
): Promise<Home['unlocksWith']> {
  const guest = reader.caller.kind === 'guest' ? reader.caller : undefined;
  if (guest?.stay) return null;
  if (guest?.codeType === 'arrival') return 'bookingCode';
  if ((guest ?? reader).clearance !== 'guest') return null;
  return (await staysAtHand(db, reader.property.id).limit(1).executeTakeFirst()) ? 'pin' : null;
}

/** Counts a try against the code before it is judged, so that parallel guesses wait as well. */
function spendTry(write: Write, codeId: string): Promise<number> {
  return write(async (tx) => {
    const code = tx.updateTable('accessCodes').where('id', '=', codeId);
    const { pinFailures, pinWaitUntil } = await code
      .set((eb) => ({ pinFailures: eb.ref('pinFailures') }))
      .returning(['pinFailures', 'pinWaitUntil'])
      .executeTakeFirstOrThrow();
    if (pinWaitUntil > now())
      throw waitUntil(pinWaitUntil, "Too many wrong PINs. Use the stay's own link, or try again");
    const failures = (pinWaitUntil > fromNow(-DAY) ? pinFailures : 0) + 1;
    await code.set({ pinFailures: failures, pinWaitUntil: fromNow(waitAfter(failures)) }).execute();
    return failures;
  });
}

export async function unlockStay(
  db: Db,
  write: Write,
  guest: Caller,
  { pin, bookingCode = '' }: Parsed<'POST /ai/unlock', 'body'>,
  address: string,
): Promise<void> {
  if (guest.kind !== 'guest' || !(await can(db, guest, 'stays:unlock', guest.propertyId))) {
    throw new AppError('FORBIDDEN', "A PIN works only with the property's QR code or link.");
  }
  const { propertyId, accessCodeId } = guest;
  const fromHere = { key: `stay-pin ${propertyId} ${address}`, tries: 10, windowMs: 15 * MINUTE };
  await spendAttempt(db, fromHere);
  const failures = await spendTry(write, accessCodeId);
  const stay = await (pin
    ? stayWithPin(db, propertyId, pin)
    : stayWithCode(db, propertyId, bookingCode));
  if (!stay) {
    if (failures % FREE_TRIES === 0)
      await write(async (tx) => tx.record({ type: 'pin.guessed', propertyId }));
    throw pin
      ? new AppError('WRONG_STAY_PIN', 'This is not the PIN of a current stay.')
      : new AppError('WRONG_BOOKING_CODE', 'No coming or current stay here has this booking code.');
  }
  await refundAttempt(db, fromHere);
  // Only this try is forgiven, or one known PIN would buy endless guesses at the next.
  await db
    .updateTable('accessCodes')
    .set((eb) => ({ pinFailures: eb('pinFailures', '-', 1), pinWaitUntil: now() }))
    .where('id', '=', accessCodeId)
    .execute();
  await db.updateTable('guests').set({ stayId: stay.id }).where('id', '=', guest.id).execute();
  await markOpened(write, stay.id, guest.propertyId);
}

/** A wait that a clock which ran ahead has set would last until then. */
export async function endFuturePinWaits(db: Db): Promise<void> {
  await db
    .updateTable('accessCodes')
    .set({ pinWaitUntil: now() })
    .where('pinWaitUntil', '>', fromNow(HOUR))
    .execute();
}
