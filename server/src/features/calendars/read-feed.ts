import { fold } from '@porchlight/shared/rules/fold';
import { LIMITS } from '@porchlight/shared/rules/limits';
import ICAL from 'ical.js';
import { DateTime } from 'luxon';
import { nightsOf } from '../../domain/properties/local-time.ts';
import type { Booking } from '../../domain/stays/reconcile.ts';

export interface Feed {
  platform: string | undefined;
  /** Blocks included. A feed with none at all proves nothing. */
  eventCount: number;
  bookings: Booking[];
}

const PLATFORMS = [
  ['Airbnb', /airbnb/i],
  ['Vrbo', /homeaway|vrbo/i],
  ['Booking.com', /booking\.com/i],
] as const;

const RESERVED = /^(reserved|reservee?|reservad[oa]|reserviert|gebucht)\b/;
const NO_STAY =
  /not available|unavailable|^(blocked|indisponible|no disponible|bloque|nicht verfugbar|blockiert|gesperrt|tentative|provisoire|provisional|vorlaufig)/;
/** Longer than this, a range that is not called a reservation is a closure. */
const MAX_UNSURE_NIGHTS = 90;

/** The platform comes first: Booking.com calls its stays "Not available" too. */
function classify(platform: string | undefined, summary: string): 'stay' | 'unsure' | 'block' {
  if (platform === 'Booking.com') return 'unsure';
  const words = fold(summary);
  if (platform && RESERVED.test(words)) return 'stay';
  // Some channel managers show real stays as "Blocked by" themselves.
  const isBlock = NO_STAY.test(words) && (Boolean(platform) || !words.includes(' by '));
  return isBlock ? 'block' : 'unsure';
}

/** An all-day date stays as it is. A moment becomes the date that it is at the property. */
function dateOf(time: ICAL.Time, zone: string): string {
  if (time.isDate || time.zone.tzid !== 'UTC') return time.toString().slice(0, 10);
  return DateTime.fromJSDate(time.toJSDate(), { zone }).toISODate() ?? '';
}

function readEvent(
  component: ICAL.Component,
  platform: string | undefined,
  zone: string,
): Booking[] {
  const event = new ICAL.Event(component);
  const summary = (event.summary ?? '').trim();
  const description = event.description ?? '';
  const dates = { checkIn: dateOf(event.startDate, zone), checkOut: dateOf(event.endDate, zone) };
  const status = String(component.getFirstPropertyValue('status')).toUpperCase();
  const kind =
    status === 'CANCELLED' || status === 'TENTATIVE' ? 'block' : classify(platform, summary);
  const nights = nightsOf(dates);
  if (kind === 'block' || !(nights >= 1) || (kind === 'unsure' && nights > MAX_UNSURE_NIGHTS))
    return [];

  const name = (platform ? summary.match(/ - (.+)$/)?.[1] : summary) ?? '';
  return [
    {
      ...dates,
      uid: event.uid ?? '',
      isCertain: kind === 'stay',
      guestName: NO_STAY.test(fold(name)) ? '' : name.slice(0, LIMITS.name),
      reference: description.match(/(?:details\/|[?&]code=)(\w{1,40})/)?.[1] ?? '',
      phoneEnding: description.match(/Last 4 Digits\): *(\d{4})/i)?.[1] ?? '',
    },
  ];
}

/** Undefined for anything but a whole, readable calendar: half of one would cancel the other half. */
export function readFeed(bytes: Uint8Array, zone: string): Feed | undefined {
  const text = new TextDecoder().decode(bytes).replaceAll('\0', '').trim();
  if (!/^BEGIN:VCALENDAR/i.test(text) || !/END:VCALENDAR/i.test(text.slice(-100))) return undefined;
  try {
    const calendar = new ICAL.Component(ICAL.parse(text));
    const maker = String(calendar.getFirstPropertyValue('prodid'));
    const platform = PLATFORMS.find(([, mark]) => mark.test(maker))?.[0];
    const events = calendar.getAllSubcomponents('vevent');
    const bookings = events.flatMap((event) => readEvent(event, platform, zone));
    return { platform, eventCount: events.length, bookings };
  } catch {
    return undefined;
  }
}
