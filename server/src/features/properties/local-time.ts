import { DateTime } from 'luxon';

interface Place {
  timeZone: string | null;
}

export const zoneOf = ({ timeZone }: Place): string => timeZone ?? 'UTC';

/** The date at a property, `days` from now. */
export function dateAt(place: Place, days = 0): string {
  return DateTime.now().setZone(zoneOf(place)).plus({ days }).toISODate() ?? '';
}

/** The moment at which the property's clocks show this. A time that a clock change skips comes an hour later. */
export function momentAt(place: Place, date: string, clock: string): string {
  return DateTime.fromISO(`${date}T${clock}`, { zone: zoneOf(place) })
    .toJSDate()
    .toISOString();
}

/** A moment as a guest at the property would say it. */
export function sayMoment(place: Place, moment: string, language: string): string {
  const timeZone = zoneOf(place);
  return new Date(moment).toLocaleString(language, {
    timeZone,
    dateStyle: 'full',
    timeStyle: 'short',
  });
}
