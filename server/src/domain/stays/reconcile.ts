import { isLive } from '@porchlight/shared/rules/stay-status';
import { fromJson, toJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { dateAt } from '../properties/local-time.ts';
import type { Booking, Listing } from './booking.ts';
import type { NewStay } from './edit-stays.ts';
import { SameGuest } from './same-guest.ts';
import { momentOf } from './windows.ts';

type Stay = Row<'stays'>;

interface Plan {
  added: NewStay[];
  changed: [Stay, Partial<Stay>][];
}

const listedOf = ({ guestName, checkInTime, checkOutTime }: Booking) =>
  toJson({ guestName, checkInTime, checkOutTime });

function newStay(booking: Booking, replaced: Stay | undefined): NewStay {
  const { isCertain, ...details } = booking;
  return {
    ...details,
    listed: listedOf(booking),
    status: isCertain && !replaced ? 'confirmed' : 'unconfirmed',
    replacesId: replaced?.id,
  };
}

/** One that the host cancelled because it was missing is theirs to confirm again. */
function statusOnReturn(stay: Stay, { isCertain }: Booking): Partial<Stay> {
  const wasGivenUp = stay.status === 'cancelled' && stay.missingSince && !stay.mergedIntoId;
  if (stay.status !== 'vanished') return wasGivenUp ? { status: 'unconfirmed' } : {};
  return stay.wasConfirmed || isCertain
    ? { status: 'confirmed', wasConfirmed: 1 }
    : { status: 'unconfirmed' };
}

function follow(stay: Stay, booking: Booking, today: string): Partial<Stay> {
  const before = fromJson(stay.listed);
  // What the host has changed stands.
  const detail = (name: 'guestName' | 'checkInTime' | 'checkOutTime') =>
    stay[name] === (before?.[name] ?? '') ? booking[name] : stay[name];
  const isRunning = stay.checkIn < booking.checkIn && booking.checkIn <= today;
  return {
    uid: booking.uid,
    checkIn: isRunning ? stay.checkIn : booking.checkIn,
    checkOut: booking.checkOut,
    checkInTime: detail('checkInTime'),
    checkOutTime: detail('checkOutTime'),
    guestName: detail('guestName') || stay.guestName,
    listed: listedOf(booking),
    missingSince: null,
    isHeld: 0,
    ...statusOnReturn(stay, booking),
  };
}

/** One that the host gave up, and has not confirmed since its return, is given up again. */
const vanish = (stay: Stay): Partial<Stay> => ({
  status: stay.status === 'unconfirmed' && stay.wasConfirmed ? 'cancelled' : 'vanished',
  missingSince: stay.missingSince ?? now(),
  isHeld: 0,
});

/** A guest who is in the house keeps the code. One who is still to come waits for the host's word. */
function doubt(stay: Stay, property: Row<'properties'>): Partial<Stay> {
  if (stay.status !== 'confirmed' || stay.missingSince) return {};
  return { missingSince: now(), isHeld: now() < momentOf(stay, 'checkIn', property) ? 1 : 0 };
}

/**
 * What a calendar's new contents mean for the stays that came from it. `vouchedFor` names those that
 * were merged with a booking which another calendar still lists.
 */
export function reconcile(
  known: Stay[],
  { bookings, isEmpty, unreadUids }: Listing,
  property: Row<'properties'>,
  vouchedFor: (string | null)[],
): Plan {
  const today = dateAt(property);
  const sameGuest = new SameGuest(known, bookings, today);
  const pairs = sameGuest.pairs();
  const changes = new Map([...pairs].map(([booking, it]) => [it, follow(it, booking, today)]));

  const added = bookings
    .filter((booking) => !pairs.has(booking))
    .map((booking) => {
      const replaced = known.find((it) => !changes.has(it) && sameGuest.isUnsure(it, booking));
      if (replaced) changes.set(replaced, { ...vanish(replaced), uid: '' });
      return newStay(booking, replaced);
    });

  // Platforms drop a stay once it is over, which is no cancellation.
  const missing = known.filter((stay) => !changes.has(stay) && stay.checkOut > today);
  const isDoubtful = isEmpty || unreadUids.includes('');
  for (const stay of missing) {
    if (stay.uid !== '' && unreadUids.includes(stay.uid)) continue;
    if (stay.mergedIntoId) changes.set(stay, { missingSince: stay.missingSince ?? now() });
    if (!isLive(stay)) continue;
    const isUnsure = isDoubtful || vouchedFor.includes(stay.id);
    changes.set(stay, isUnsure ? doubt(stay, property) : vanish(stay));
  }

  const isNews = ([stay, change]: Plan['changed'][number]) =>
    Object.entries(change).some(([name, value]) => stay[name as keyof Stay] !== value);
  return { added, changed: [...changes].filter(isNews) };
}
