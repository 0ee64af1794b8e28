import { useLocale } from './i18n.ts';

const DAY = 86_400_000;
const UNITS = [
  ['day', DAY],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export const useFormat = () => formatsIn(useLocale());

export function formatsIn(language: string) {
  return {
    number: (value: number) => value.toLocaleString(language),
    percent: (share: number, signDisplay: 'auto' | 'exceptZero' = 'auto') =>
      share.toLocaleString(language, { style: 'percent', signDisplay }),
    money: (amount: number, currency: string) =>
      amount.toLocaleString(language, { style: 'currency', currency }),
    date: (time: string) => new Date(time).toLocaleDateString(language, { dateStyle: 'medium' }),
    dateTime: (time: string, timeZone?: string) =>
      new Date(time).toLocaleString(language, {
        dateStyle: 'medium',
        timeStyle: 'short',
        timeZone,
      }),
    time: (time: string) => new Date(time).toLocaleTimeString(language, { timeStyle: 'short' }),
    /** A time on a property's clock, given as 15:00. */
    clock: (clock: string) =>
      new Date(`2000-01-01T${clock}`).toLocaleTimeString(language, { timeStyle: 'short' }),
    /** A calendar date, which is the same in every time zone. */
    day: (date: string) =>
      new Date(date).toLocaleDateString(language, {
        day: 'numeric',
        month: 'short',
        timeZone: 'UTC',
      }),
    /** The same, with its day of the week. */
    weekday: (date: string) =>
      new Date(date).toLocaleDateString(language, {
        weekday: 'short',
        day: 'numeric',
        month: 'short',
        timeZone: 'UTC',
      }),
    /** 1 is Monday, as 1 January 2024 was. */
    dayOfWeek: (day: number) =>
      new Date(2024, 0, day).toLocaleDateString(language, { weekday: 'short' }),
    days: (first: string, last: string) =>
      new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(
        new Date(first),
        new Date(last),
      ),
    duration(seconds: number): string {
      const [unit, size] = UNITS.find(([, length]) => seconds * 1000 >= length) ?? ['second', 1000];
      return ((seconds * 1000) / size).toLocaleString(language, {
        style: 'unit',
        unit,
        maximumSignificantDigits: 2,
      });
    },
    language: (code: string) =>
      new Intl.DisplayNames(language, { type: 'language' }).of(code) ?? code,
    list: (items: string[]) => new Intl.ListFormat(language).format(items),
    /** "in 3 days", "2 hours ago". */
    relative(time: string): string {
      const offset = Date.parse(time) - Date.now();
      const [unit, size] = UNITS.find(([, length]) => Math.abs(offset) >= length) ?? [
        'second',
        Number.POSITIVE_INFINITY,
      ];
      const numeric = unit === 'second' ? 'auto' : 'always';
      return new Intl.RelativeTimeFormat(language, { numeric }).format(
        Math.round(offset / size),
        unit,
      );
    },
  };
}

/** The date `days` from today in a time zone, as a date input wants it. */
export function isoDate(days: number, timeZone: string): string {
  const today = new Date().toLocaleDateString('sv', { timeZone });
  return new Date(Date.parse(today) + days * DAY).toISOString().slice(0, 10);
}
