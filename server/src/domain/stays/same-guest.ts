import { fold } from '@porchlight/shared/rules/fold';
import { fromJson } from '../../db/json.ts';
import type { Row } from '../../db/schema.ts';
import { fromNow, HOUR } from '../../db/time.ts';
import { type Booking, overlap } from './booking.ts';

// A stay's link and PIN may have been handed out, so they pass to a booking only on evidence.

type Stay = Row<'stays'>;
type Sign = (stay: Stay, booking: Booking) => boolean;

/** A booking that is back within this time was dropped by a fault, and not booked anew. */
const GLITCH_MS = HOUR;
/** When this many bookings change their ids at once and none keeps its own, the feed makes ids up. */
const RENEWED_AT_ONCE = 3;

const haveSameDates: Sign = (a, b) => a.checkIn === b.checkIn && a.checkOut === b.checkOut;

/** Tells which of a calendar's stays and bookings are one guest's. */
export class SameGuest {
  /** As the feed has them: the host may have renamed a stay. */
  private readonly names = new Map<Stay | Booking, string>();
  private readonly bookingsByName = new Map<string, number>();
  private readonly idsMeanNothing: boolean;
  private readonly lately = fromNow(-GLITCH_MS);

  constructor(
    private readonly stays: Stay[],
    private readonly bookings: Booking[],
    private readonly today: string,
  ) {
    for (const stay of stays) this.names.set(stay, fold(fromJson(stay.listed)?.guestName ?? ''));
    for (const booking of bookings) {
      const name = fold(booking.guestName);
      this.names.set(booking, name);
      this.bookingsByName.set(name, (this.bookingsByName.get(name) ?? 0) + 1);
    }
    const uids = new Set(stays.map(({ uid }) => uid));
    const renewed = bookings.filter((booking) => stays.some((it) => haveSameDates(it, booking)));
    this.idsMeanNothing =
      renewed.length >= RENEWED_AT_ONCE && !bookings.some(({ uid }) => uids.has(uid));
  }

  /** Each booking with the stay that it continues, if there is one. */
  pairs(): Map<Booking, Stay> {
    const signs: Sign[] = [
      (stay, { reference }) => reference !== '' && stay.reference === reference,
      (stay, booking) => stay.checkIn === booking.checkIn && this.byId(stay, booking),
      (stay, booking) => this.byId(stay, booking),
      (stay, booking) => stay.checkOut === booking.checkOut && this.byDates(stay, booking),
      (stay, booking) => this.byDates(stay, booking),
    ];
    const pairs = new Map<Booking, Stay>();
    const unclaimed = this.stays.toReversed();
    for (const isSame of signs) {
      for (const booking of this.bookings.filter((candidate) => !pairs.has(candidate))) {
        const at = unclaimed.findIndex((stay) => isSame(stay, booking));
        for (const stay of at < 0 ? [] : unclaimed.splice(at, 1)) pairs.set(booking, stay);
      }
    }
    return pairs;
  }

  /** Of a stay and a booking that did not pair: whether only the host can tell if they are one. */
  isUnsure(stay: Stay, booking: Booking): boolean {
    const isHandedOut = stay.wasConfirmed === 1 && stay.status !== 'cancelled';
    if (!isHandedOut || stay.checkOut <= this.today || differ(stay.reference, booking.reference))
      return false;
    if (stay.uid !== '' && stay.uid === booking.uid) return true;
    return stay.status === 'confirmed' && overlap(stay, booking) && !this.differ(stay, booking);
  }

  private byId(stay: Stay, booking: Booking): boolean {
    if (stay.uid === '' || stay.uid !== booking.uid || this.differ(stay, booking)) return false;
    // A feed that names nobody may make its ids from the dates.
    return booking.isCertain || this.isNamed(stay, booking) || !this.wasLongGone(stay);
  }

  private byDates(stay: Stay, booking: Booking): boolean {
    if (!overlap(stay, booking) || this.differ(stay, booking) || this.wasLongGone(stay))
      return false;
    if ((this.idsMeanNothing || booking.uid === '') && haveSameDates(stay, booking)) return true;
    if (stay.checkOut <= this.today) return haveSameDates(stay, booking);
    // Booking.com gives a running stay a new id and a later start each day.
    const rolls =
      !booking.isCertain &&
      stay.checkOut === booking.checkOut &&
      stay.checkIn < booking.checkIn &&
      booking.checkIn <= this.today;
    // A new end explains the new id, and nobody else books a night that has passed.
    const isExtended = booking.checkIn < this.today && stay.checkOut !== booking.checkOut;
    switch (stay.status) {
      case 'unconfirmed':
        return (
          rolls ||
          (!stay.wasConfirmed && !stay.doorCode && fold(stay.guestName) === this.names.get(stay))
        );
      case 'confirmed':
        return rolls || isExtended || this.isNamed(stay, booking);
      case 'cancelled':
        return !stay.wasConfirmed && (rolls || this.isNamed(stay, booking));
      default:
        return false;
    }
  }

  private wasLongGone({ status, missingSince, checkIn, isHeld }: Stay): boolean {
    if (status === 'confirmed' && !isHeld && checkIn < this.today) return false;
    return missingSince ? missingSince < this.lately : status === 'vanished';
  }

  /** A name that several bookings bear may be the home's, or the channel's. */
  private isNamed(stay: Stay, booking: Booking): boolean {
    const name = this.names.get(booking);
    return Boolean(name && name === this.names.get(stay) && this.bookingsByName.get(name) === 1);
  }

  private differ(stay: Stay, booking: Booking): boolean {
    const [was = '', is = ''] = [this.names.get(stay), this.names.get(booking)];
    const isFullerName = `${is} `.startsWith(`${was} `) || `${was} `.startsWith(`${is} `);
    return differ(stay.reference, booking.reference) || (differ(was, is) && !isFullerName);
  }
}

const differ = (a: string, b: string) => Boolean(a && b && a !== b);
