import ICAL from 'ical.js';
import { decodeText } from '../../adapters/decode-text.ts';

/** A line of a feed. Only text is decoded, since feeds misspell and mislabel their dates. */
export interface Field {
  value: string;
  zone: string | undefined;
}

/** An event's fields by their names in lower case. */
export type CalendarEvent = Partial<Record<string, Field>>;

export interface CalendarFile {
  maker: string;
  events: CalendarEvent[];
  /** The text of each time zone that the feed defines, by its id. */
  zones: Map<string, string>;
}

const TEXT_ONLY = { ...ICAL.design.icalendar, value: { text: ICAL.design.icalendar.value.text } };
const FIELD = /^(?:uid|summary|description|status|dtstart|dtend|duration|rrule|sequence)[;:]/i;

/** A line may be folded inside a character, so the bytes are unfolded before they are decoded. */
function linesOf(bytes: Uint8Array): string[] {
  const unfolded = Buffer.from(bytes)
    .toString('latin1')
    .replaceAll('\0', '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(/\n[ \t]/g, '');
  const text = decodeText(Buffer.from(unfolded, 'latin1')) ?? '';
  return text.split('\n').map((line) => line.trim());
}

function readField(line: string): CalendarEvent {
  try {
    const [name, { tzid }, , value] = ICAL.parse.property(line, TEXT_ONLY);
    return { [name]: { value: String(value).trim(), zone: tzid } };
  } catch {
    // Kept as an empty field, so that a broken end is not taken for a missing one.
    return { [line.replace(/[;:].*/s, '').toLowerCase()]: { value: '', zone: undefined } };
  }
}

/**
 * Reads line by line, so that a broken one costs its own field and no more. Undefined for anything
 * but a whole calendar: half of one would cancel the other half.
 */
export function readEvents(bytes: Uint8Array): CalendarFile | undefined {
  const file: CalendarFile = { maker: '', events: [], zones: new Map() };
  let state: 'before' | 'inside' | 'after' = 'before';
  let event: CalendarEvent | undefined;
  let isInAlarm = false;
  let zone: string[] | undefined;
  for (const line of linesOf(bytes)) {
    const mark = line.toUpperCase();
    if (mark.endsWith('BEGIN:VCALENDAR')) state = 'inside';
    else if (state !== 'inside') continue;
    else if (mark.startsWith('END:VCALENDAR')) state = 'after';
    else if (mark === 'BEGIN:VEVENT') {
      [event, isInAlarm, zone] = [{}, false, undefined];
      file.events.push(event);
    } else if (mark === 'END:VEVENT') event = undefined;
    else if (mark.endsWith(':VALARM')) isInAlarm = mark.startsWith('BEGIN');
    else if (mark === 'BEGIN:VTIMEZONE') zone = [line];
    else if (zone) {
      zone.push(line);
      if (mark !== 'END:VTIMEZONE') continue;
      const id = zone.find((it) => /^TZID:/i.test(it))?.slice('TZID:'.length);
      file.zones.set(id?.replaceAll('\\', '') ?? '', zone.join('\n'));
      zone = undefined;
    } else if (mark.startsWith('PRODID')) file.maker = line;
    // Dates outside any event are those of one that has lost its first line.
    else if (!event && mark.startsWith('DTSTART')) file.events.push({});
    else if (event && !isInAlarm && FIELD.test(line))
      Object.assign(event, { ...readField(line), ...event });
  }
  return state === 'after' ? file : undefined;
}
