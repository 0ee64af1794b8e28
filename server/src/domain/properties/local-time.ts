import { type Language, localeOf } from '@porchlight/shared/i18n/languages';
import { DateTime } from 'luxon';
import { DAY } from '../../db/time.ts';

interface Zoned {
  timeZone: string | null;
}

/** For a first cut across many homes: no time zone is more than a day from it. */
export const UTC: Zoned = { timeZone: null };

export const zoneOf = ({ timeZone }: Zoned): string => timeZone ?? 'UTC';

/** The date at a property, `days` from now. */
export function dateAt(property: Zoned, days = 0): string {
  return DateTime.now().setZone(zoneOf(property)).plus({ days }).toISODate() ?? '';
}

export const dateOf = (property: Zoned, moment: string): string =>
  DateTime.fromISO(moment, { zone: zoneOf(property) }).toISODate() ?? '';

/** The moment at which the property's clocks show this. A time that a clock change skips comes an hour later. */
export function momentAt(property: Zoned, date: string, clock: string): string {
  return DateTime.fromISO(`${date}T${clock}`, { zone: zoneOf(property) })
    .toJSDate()
    .toISOString();
}

/** A moment as a guest at the property would say it. */
export function sayMoment(property: Zoned, moment: string, language: string): string {
  const timeZone = zoneOf(property);
  return new Date(moment).toLocaleString(language, {
    timeZone,
    dateStyle: 'full',
    timeStyle: 'short',
  });
}

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** A date of a stay, which is near enough to need no year. */
export const sayDate = (date: string, language: Language): string =>
  new Date(date).toLocaleDateString(localeOf(language), {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });

export function nightsOf({ checkIn, checkOut }: { checkIn: string; checkOut: string }): number {
  return (Date.parse(checkOut) - Date.parse(checkIn)) / DAY;
}

/** A stay's dates, which are the same in every time zone. */
export function sayDays(stay: { checkIn: string; checkOut: string }, language: string): string {
  const days = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' });
  return days.formatRange(new Date(stay.checkIn), new Date(stay.checkOut));
}

/** `dateAt` for a long list, in which working out each zone's date anew would take most of the time. */
export function todays(): (property: Zoned) => string {
  const dates = new Map<string | null, string>();
  return (property) => {
    const date = dates.get(property.timeZone) ?? dateAt(property);
    dates.set(property.timeZone, date);
    return date;
  };
}
