import { type Language, localeOf } from '@porchlight/shared/i18n/languages';

export const sayMoney = (
  { amount, currency }: { amount: number; currency: string },
  language: Language,
): string => amount.toLocaleString(localeOf(language), { style: 'currency', currency });

export const sayClock = (clock: string, language: Language): string =>
  new Date(`2000-01-01T${clock}`).toLocaleTimeString(language, { timeStyle: 'short' });

/** A date of the calendar, which is the same in every time zone. */
export const sayDate = (date: string, language: Language, length: 'short' | 'long'): string =>
  new Date(date).toLocaleDateString(localeOf(language), {
    weekday: length,
    day: 'numeric',
    month: length,
    timeZone: 'UTC',
  });

/** As the property's clocks show it. */
export const sayMoment = (moment: string, language: Language, timeZone: string): string =>
  new Date(moment).toLocaleString(localeOf(language), {
    timeZone,
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });
