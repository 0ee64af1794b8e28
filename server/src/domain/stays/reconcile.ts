import type { Row } from '../../db/schema.ts';

/** A range that is a stay, or may be one. */
export interface Booking {
  uid: string;
  checkIn: string;
  checkOut: string;
  /** False where only the host can tell a stay from a closure. */
  isCertain: boolean;
  guestName: string;
  reference: string;
  phoneEnding: string;
}

type Known = Pick<
  Row<'stays'>,
  'id' | 'uid' | 'status' | 'checkIn' | 'checkOut' | 'guestName' | 'reference'
>;

export interface Plan {
  added: Booking[];
  changed: (Partial<Known> & { id: string })[];
}

const differ = (a: string, b: string) => Boolean(a && b && a !== b);

/**
 * Where a stay's id changes, its dates must do. But a link and a PIN that may have been handed out
 * never pass to what could be another guest's booking.
 */
function mayBeSame(stay: Known, booking: Booking, today: string): boolean {
  const overlaps = stay.checkIn < booking.checkOut && booking.checkIn < stay.checkOut;
  if (!overlaps || stay.checkOut <= today || stay.status === 'vanished') return false;
  if (booking.isCertain)
    return stay.status !== 'cancelled' && !differ(stay.guestName, booking.guestName);
  const isUnmoved = stay.checkIn === booking.checkIn && stay.checkOut === booking.checkOut;
  return (
    stay.status === 'unconfirmed' ||
    stay.checkIn <= today ||
    (stay.status === 'confirmed' && isUnmoved)
  );
}

function pair(known: Known[], bookings: Booking[], today: string): Map<Booking, Known> {
  const signs: ((stay: Known, booking: Booking) => boolean)[] = [
    (stay, { uid, checkIn }) => uid !== '' && stay.uid === uid && stay.checkIn === checkIn,
    (stay, { uid }) => uid !== '' && stay.uid === uid,
    (stay, booking) => stay.checkOut === booking.checkOut && mayBeSame(stay, booking, today),
    (stay, booking) => mayBeSame(stay, booking, today),
  ];
  const pairs = new Map<Booking, Known>();
  const unclaimed = new Set(known);
  for (const isSame of signs) {
    for (const booking of bookings.filter((candidate) => !pairs.has(candidate))) {
      const stay = [...unclaimed].find(
        (candidate) =>
          !differ(candidate.reference, booking.reference) && isSame(candidate, booking),
      );
      if (!stay) continue;
      unclaimed.delete(stay);
      pairs.set(booking, stay);
    }
  }
  return pairs;
}

export const firstStatusOf = ({ isCertain }: Booking) =>
  isCertain ? ('confirmed' as const) : ('unconfirmed' as const);

function follow(stay: Known, booking: Booking, today: string): Known {
  // Booking.com moves a running stay's start forward each day.
  const isRunning =
    stay.checkIn <= today && booking.checkIn <= today && booking.checkIn > stay.checkIn;
  const checkIn = isRunning ? stay.checkIn : booking.checkIn;

  return {
    ...stay,
    uid: booking.uid,
    checkIn,
    checkOut: booking.checkOut,
    guestName: stay.guestName || booking.guestName,
    status: stay.status === 'vanished' ? firstStatusOf(booking) : stay.status,
  };
}

/** What a calendar's new contents mean for the stays that came from it. */
export function reconcile(known: Known[], bookings: Booking[], today: string): Plan {
  const pairs = pair(known, bookings, today);
  const present = new Set(pairs.values());
  const followed = [...pairs]
    .map(([booking, stay]) => [stay, follow(stay, booking, today)] as const)
    .filter(([before, after]) => JSON.stringify(before) !== JSON.stringify(after));
  // Platforms drop a stay once it is over, which is no cancellation.
  const vanished = known.filter(
    (stay) => !present.has(stay) && stay.checkOut > today && /^(un)?confirmed$/.test(stay.status),
  );
  return {
    added: bookings.filter((booking) => !pairs.has(booking)),
    changed: [
      ...followed.map(([, after]) => after),
      ...vanished.map(({ id }) => ({ id, status: 'vanished' as const })),
    ],
  };
}
