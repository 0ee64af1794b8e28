import { type Language, localeOf } from '@porchlight/shared/i18n/languages';

/** The phone's own variety of the language, so that a British guest reads no American dates. */
const ownLocale = (language: Language) =>
  navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ??
  localeOf(language);

/** As the assistant's replies have it, so that one page has one clock. */
const clockOf = (language: Language) =>
  language === 'en'
    ? ({ hour: 'numeric', minute: '2-digit', hourCycle: 'h12' } as const)
    : ({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const);

export const sayMoney = (
  { amount, currency }: { amount: number; currency: string },
  language: Language,
): string => amount.toLocaleString(localeOf(language), { style: 'currency', currency });

export const sayClock = (clock: string, language: Language): string =>
  new Date(`2000-01-01T${clock}`).toLocaleTimeString(ownLocale(language), clockOf(language));

/** A date of the calendar, which is the same in every time zone. */
export const sayDate = (date: string, language: Language, length: 'short' | 'long'): string =>
  new Date(date).toLocaleDateString(ownLocale(language), {
    weekday: length,
    day: 'numeric',
    month: length,
    timeZone: 'UTC',
  });

/** As the property's clocks show it. */
export const sayMoment = (moment: string, language: Language, timeZone: string): string =>
  new Date(moment).toLocaleString(ownLocale(language), {
    timeZone,
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    ...clockOf(language),
  });
