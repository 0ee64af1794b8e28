import ICAL from 'ical.js';
import { DateTime, Duration, FixedOffsetZone, IANAZone } from 'luxon';
import type { Booking } from '../../domain/stays/booking.ts';
import type { CalendarEvent, CalendarFile, Field } from './read-events.ts';

export type Dates = Pick<Booking, 'checkIn' | 'checkOut' | 'checkInTime' | 'checkOutTime'>;

const MOMENT = /^\d{4}-?\d\d-?\d\d(?:[T ]\d|$)/i;
const YEARS = { from: 1970, to: 2200 };
/** What feeds write where they mean the day as a whole. */
const NO_TIME = ['00:00', '23:59'];

/** Some programs put a path of their own before the zone's name. */
const knownZone = (id: string) =>
  [3, 2, 1].map((parts) => id.split('/').slice(-parts).join('/')).find(IANAZone.isValidZone);

/** The offset by the feed's own definition, which is all there is for Outlook's names of zones. */
function definedZone(definition: string | undefined, clock: DateTime) {
  if (!definition) return undefined;
  const zone = new ICAL.Timezone(ICAL.Component.fromString(definition));
  const time = ICAL.Time.fromDateTimeString(clock.toFormat("yyyy-MM-dd'T'HH:mm:ss"));
  return FixedOffsetZone.instance(zone.utcOffset(time) / 60);
}

/** In the zone that it is written in. With none, or one that nobody knows, in the property's. */
function momentOf(field: Field | undefined, file: CalendarFile, home: string): DateTime {
  const { value = '', zone: id } = field ?? {};
  if (!MOMENT.test(value)) return DateTime.invalid('no date');
  const read = (zone: string | FixedOffsetZone) =>
    DateTime.fromISO(value.toUpperCase().replace(' ', 'T'), { zone, setZone: true });
  const local = read(home);
  if (!id || !local.isValid) return local;
  return read(knownZone(id) ?? definedZone(file.zones.get(id), local) ?? home);
}

const clockOf = (moment: DateTime) => moment.toFormat('HH:mm');
const isWholeDay = (moment: DateTime) => NO_TIME.includes(clockOf(moment));

function endOf(event: CalendarEvent, start: DateTime, file: CalendarFile, home: string): DateTime {
  if (event.dtend) return momentOf(event.dtend, file, home);
  if (event.duration) return start.plus(Duration.fromISO(event.duration.value.toUpperCase()));
  return isWholeDay(start) ? start.plus({ days: 1 }) : start;
}

/** An event's dates and times at the property, or undefined if they cannot be read. */
export function datesOf(event: CalendarEvent, file: CalendarFile, home: string): Dates | undefined {
  try {
    const start = momentOf(event.dtstart, file, home);
    const end = endOf(event, start, file, home);
    if (!(start.year >= YEARS.from && end.year <= YEARS.to && start <= end)) return undefined;
    // Midnight UTC is the evening before in the Americas, but at both ends it means whole days.
    const isAllDay = isWholeDay(start) && isWholeDay(end);
    const [from, to] = isAllDay ? [start, end] : [start.setZone(home), end.setZone(home)];
    return {
      checkIn: from.toISODate() ?? '',
      checkOut: to.toISODate() ?? '',
      checkInTime: isWholeDay(from) ? '' : clockOf(from),
      checkOutTime: isWholeDay(to) ? '' : clockOf(to),
    };
  } catch {
    // Luxon throws on a duration that is no number, and ical.js on a zone that is no zone.
    return undefined;
  }
}
