import { stayDetails } from '@porchlight/shared/contract';
import { TEAM_LANGUAGES } from '@porchlight/shared/i18n/languages';
import { fold } from '@porchlight/shared/rules/fold';
import { DateTime, Info } from 'luxon';
import { formatNumber } from './number-format.ts';
import { excerpt, UnreadableFile } from './problem.ts';
import { keyOf } from './table.ts';

const MAX_LENGTH = 64;
const CLOCK = /(?:(?<=\d)t|[\s,]+)(\d{1,2}(?::\d\d|h|(?:\.\d\d)?\s*(?:[ap]\.? ?m|uhr)|\.\d\d$).*)$/;
const MIDNIGHT = /^(?:0?0:00[:.0]*(?:z|\s*utc|[+-][\d:]+)?|12:00(?::00)?\s*am)$/;
const ZONE = /(?:z|utc|gmt|:\d\d:\d\d[.\d]*[+-][\d:]+)$/;
const FILLERS = 'st nd rd th of the at de del el a las le er den am um'.split(' ');
const DOTTED = /\d\. ?\d+\. ?\d/;
/** A date whose cell has lost its format shows as a count of days. */
const DAY_COUNT = /^\d{5}(?:\.0+)?$/;

const MONTHS = TEAM_LANGUAGES.flatMap((locale) =>
  Info.months('long', { locale }).map((name, at) => ({ name: keyOf(name), month: at + 1 })),
).concat({ name: 'mrz', month: 3 });
const WEEKDAYS = TEAM_LANGUAGES.flatMap((locale) => Info.weekdays('long', { locale }).map(keyOf));

type Order = 'dayFirst' | 'monthFirst';
type Readings = Partial<Record<Order, string>>;

export interface DateCell {
  row: number;
  text: string;
}

/** By its name, or any start of it that fits one month only. */
function monthOf(word: string): number | undefined {
  const [first, ...others] = MONTHS.filter(({ name }) => word.length > 2 && name.startsWith(word));
  return others.every(({ month }) => month === first?.month) ? first?.month : undefined;
}

function dayOf(year = '', month = '', day = ''): string | undefined {
  const pattern = year.length === 2 ? 'yy M d' : 'yyyy M d';
  const read = DateTime.fromFormat(`${year} ${month} ${day}`, pattern, { zone: 'UTC' });
  return stayDetails.shape.checkIn.safeParse(read.toISODate()).data;
}

const eitherWay = (day: string | undefined): Readings => ({ dayFirst: day, monthFirst: day });

function readingsOf(text: string): Readings {
  if (DAY_COUNT.test(text)) return readingsOf(formatNumber(Number(text), 'yyyy-mm-dd'));
  const numbers = text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3').match(/\d+/g) ?? [];
  const words = text.match(/\p{L}+/gu) ?? [];
  // The last, since "mar." is also Tuesday in Spanish and French.
  const name = numbers.length === 2 ? words.findLast(monthOf) : undefined;
  const isKnown = (word: string) =>
    word === name || FILLERS.includes(word) || WEEKDAYS.some((day) => day.startsWith(word));
  if (!words.every(isKnown) || numbers.length !== (name ? 2 : 3)) return {};

  const [first = '', second, third] = numbers;
  const startsWithYear = first.length === 4;
  if (name) {
    const month = String(monthOf(name));
    return eitherWay(startsWithYear ? dayOf(first, month, second) : dayOf(second, month, first));
  }
  if (startsWithYear) return eitherWay(dayOf(first, second, third));
  return { dayFirst: dayOf(third, second, first), monthFirst: dayOf(third, first, second) };
}

/** Programs write a date without a time as its midnight. */
function splitCell(text: string): Readings & { clock?: string } {
  if (text.length > MAX_LENGTH) return {};
  const plain = fold(text);
  const [withClock = '', clock] = plain.match(CLOCK) ?? [];
  const readings = readingsOf(plain.slice(0, plain.length - withClock.length));
  if (!clock || MIDNIGHT.test(clock)) return readings;
  // In another zone than the home's, it may be another day.
  return ZONE.test(clock) ? {} : { ...readings, clock: clock.replace(/(?<=:\d\d)\.\d+$/, '') };
}

function orderOf(cells: DateCell[]): Order {
  const all = cells.map((cell) => ({ ...cell, ...splitCell(cell.text) }));
  const dayFirst = all.find((it) => it.dayFirst && !it.monthFirst);
  const monthFirst = all.find((it) => it.monthFirst && !it.dayFirst);
  if (dayFirst && monthFirst) {
    const values = { row: dayFirst.row, text: excerpt(dayFirst.text) };
    const other = { otherRow: monthFirst.row, other: excerpt(monthFirst.text) };
    throw new UnreadableFile({ key: 'datesMixed', values: { ...values, ...other } });
  }
  if (dayFirst || monthFirst) return dayFirst ? 'dayFirst' : 'monthFirst';
  // No country puts the month first in a date with dots.
  const open = all.find((it) => it.dayFirst !== it.monthFirst && !DOTTED.test(it.text));
  if (!open) return 'dayFirst';
  const values = { row: open.row, text: excerpt(open.text) };
  throw new UnreadableFile({ key: 'datesAmbiguous', values });
}

export type ReadDate = (text: string) => { date?: string; clock?: string };

/** Reads dates in the order of day and month that these cells show. Throws `UnreadableFile` if they leave it open. */
export function dateReader(cells: DateCell[]): ReadDate {
  const order = orderOf(cells);
  return (text) => {
    const { clock, ...readings } = splitCell(text);
    return { date: readings[order], clock };
  };
}
