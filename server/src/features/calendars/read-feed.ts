import type { SkippedEvent } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { nightsOf } from '../../domain/properties/local-time.ts';
import type { Booking, Listing } from '../../domain/stays/booking.ts';
import { type Dates, datesOf } from './event-dates.ts';
import {
  guestNameIn,
  kindOf,
  markerOf,
  mayBeClosure,
  type Platform,
  platformOf,
} from './event-wording.ts';
import { type CalendarEvent, readEvents } from './read-events.ts';

export interface Feed extends Listing {
  platform: Platform;
  skipped: SkippedEvent[];
}

/** An event, with the reason why it is no stay, if it is none. */
interface Entry {
  event: CalendarEvent;
  summary: string;
  booking: Booking | undefined;
  reason: SkippedEvent['reason'] | undefined;
}
type Dated = Entry & { booking: Booking };

/** Longer than this, a range that nothing calls a booking is a closure. */
const MAX_UNSURE_NIGHTS = 90;
const MAX_UID_LENGTH = 500;

const uidOf = ({ uid }: CalendarEvent) => uid?.value.slice(0, MAX_UID_LENGTH) ?? '';
const isDated = (entry: Entry): entry is Dated => entry.booking !== undefined;

function readEntry(event: CalendarEvent, dates: Dates | undefined, platform: Platform): Entry {
  const summary = event.summary?.value.slice(0, LIMITS.question) ?? '';
  const description = event.description?.value ?? '';
  const status = event.status?.value.toUpperCase() ?? '';
  const kind = kindOf(platform, summary, status);
  const booking = dates && {
    ...dates,
    uid: uidOf(event),
    isCertain: kind === 'stay',
    guestName: guestNameIn(platform, summary),
    reference: description.match(/(?:details\/|[?&]code=)(\w{1,40})/)?.[1] ?? '',
    phoneEnding: description.match(/Last 4 Digits\): *(\d{4})/i)?.[1] ?? '',
  };

  function reasonToSkip(): Entry['reason'] {
    if (kind !== 'stay' && kind !== 'unsure') return kind;
    if (!booking) return 'unreadable';
    const nights = nightsOf(booking);
    if (kind === 'unsure' && nights <= 1 && markerOf(summary)) return 'marker';
    if (nights < 1) return 'no-nights';
    if (kind === 'stay' || nights <= MAX_UNSURE_NIGHTS) return undefined;
    const isClaimed = (status === 'CONFIRMED' || summary !== '') && !mayBeClosure(summary);
    return isClaimed && platform !== 'Booking.com' && nights <= LIMITS.stayNights
      ? undefined
      : 'closure';
  }
  return { event, summary, booking, reason: reasonToSkip() };
}

/** An event that is listed twice counts once, and of its versions only the latest. */
function skipRepeats(entries: Dated[]): void {
  const versionOf = ({ event }: Entry) => Number(event.sequence?.value) || 0;
  const latest = new Map<string, number>();
  const seen = new Set<string>();
  for (const entry of entries.toSorted((a, b) => versionOf(b) - versionOf(a))) {
    const { uid, checkIn, checkOut } = entry.booking;
    const key = JSON.stringify([uid, checkIn, checkOut, entry.summary]);
    const isOutdated = uid !== '' && versionOf(entry) < (latest.get(uid) ?? 0);
    if (isOutdated || seen.has(key)) entry.reason = 'duplicate';
    else latest.set(uid, versionOf(entry));
    seen.add(key);
  }
}

/**
 * A marker lends its time to the stay that it marks. In a feed of markers alone, an arrival and the
 * next departure make the stay. Returns the departures that are left over.
 */
function joinMarkers(entries: Dated[]): Dated[] {
  const stays = entries.flatMap(({ reason, booking }) => (reason ? [] : booking));
  const starts = new Map(stays.map((stay) => [stay.checkIn, stay]));
  const ends = new Map(stays.map((stay) => [stay.checkOut, stay]));
  const arrives = ({ summary }: Entry) => markerOf(summary) === 'arrival';
  // On a day of turnover, one guest leaves before the next arrives.
  const placeOf = (marker: Dated) => `${marker.booking.checkIn} ${arrives(marker)}`;
  const markers = entries
    .filter(({ reason }) => reason === 'marker')
    .map((marker) => ({ marker, place: placeOf(marker) }))
    .sort((a, b) => a.place.localeCompare(b.place));

  const leftOver: Dated[] = [];
  let arrival: Booking | undefined;
  for (const { marker } of markers) {
    const { checkIn: day, checkInTime: time, uid } = marker.booking;
    const stay = (arrives(marker) ? starts : ends).get(day);
    if (stay) stay[arrives(marker) ? 'checkInTime' : 'checkOutTime'] ||= time;
    else if (arrives(marker)) arrival = marker.booking;
    else if (!arrival) leftOver.push(marker);
    else {
      marker.booking = { ...arrival, uid, checkOut: day, checkOutTime: time };
      marker.reason = undefined;
      arrival = undefined;
    }
  }
  return leftOver;
}

/** Undefined for anything but a whole calendar. */
export function readFeed(bytes: Uint8Array, zone: string): Feed | undefined {
  const file = readEvents(bytes);
  if (!file) return undefined;
  const platform = platformOf(file.maker);
  const entries = file.events.map((event) =>
    readEntry(event, datesOf(event, file, zone), platform),
  );
  skipRepeats(entries.filter(isDated));
  // Feeds drop an arrival once it has passed, and its stay must outlive that.
  const departures = joinMarkers(entries.filter(isDated));
  const unreadable = entries.filter(({ reason }) => reason === 'unreadable');

  return {
    platform,
    isEmpty: entries.length === 0,
    bookings: entries.flatMap(({ reason, booking }) => (reason ? [] : (booking ?? []))),
    unreadUids: [...unreadable, ...departures].map(({ event }) => uidOf(event)),
    skipped: entries.flatMap(({ event, summary, booking, reason }) => {
      const why = reason ?? (event.rrule && 'repeats');
      const [from = null, to = null] = [booking?.checkIn, booking?.checkOut];
      const title = summary.slice(0, LIMITS.name);
      return why ? { reason: why, summary: title, from, to } : [];
    }),
  };
}
