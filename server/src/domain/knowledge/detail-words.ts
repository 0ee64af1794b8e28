import type { Details, DetailValues } from '@porchlight/shared/contract';
import { detailText } from '@porchlight/shared/i18n/detail-texts';
import { type Language, localeOf } from '@porchlight/shared/i18n/languages';
import { type DetailName, isAmenity, type Rule } from '@porchlight/shared/rules/details';

export const sayClock = (clock: string, language: Language): string =>
  new Date(`2000-01-01T${clock}Z`).toLocaleTimeString(language, {
    timeStyle: 'short',
    timeZone: 'UTC',
  });

export const sayList = (items: string[], language: Language): string =>
  new Intl.ListFormat(language).format(items);

/** 2024 began on a Monday. */
const sayDay = (day: number, language: Language) =>
  new Date(Date.UTC(2024, 0, day)).toLocaleDateString(language, {
    weekday: 'long',
    timeZone: 'UTC',
  });

const sayPrice =
  (name: 'parkingPrice' | 'touristTax') =>
  ({ amount, currency }: DetailValues[typeof name], language: Language) =>
    detailText(language, amount > 0 ? `${name}.answer` : `${name}.free`, {
      price: amount.toLocaleString(localeOf(language), { style: 'currency', currency }),
    });

const RULES: { [Name in Rule]: (value: DetailValues[Name], language: Language) => string } = {
  pets: (value, language) => detailText(language, `pets.${value}`),
  smoking: (value, language) => detailText(language, `smoking.${value}`),
  parties: (value, language) => detailText(language, `parties.${value}`),
  quietHours: ({ from, until }, language) =>
    detailText(language, 'quietHours.answer', {
      from: sayClock(from, language),
      until: sayClock(until, language),
    }),
  maxGuests: (count, language) => detailText(language, 'maxGuests.answer', { count }),
  floor: (count, language) =>
    detailText(language, `floor.${count === 0 ? 'ground' : count > 0 ? 'above' : 'below'}`, {
      count,
    }),
  parkingKind: (value, language) => detailText(language, `parkingKind.${value}`),
  parkingPrice: sayPrice('parkingPrice'),
  binDays: (days, language) => {
    const names = [...new Set(days)].sort().map((day) => sayDay(day, language));
    return detailText(language, 'binDays.answer', { days: sayList(names, language) });
  },
  touristTax: sayPrice('touristTax'),
};

function sayRule<Name extends Rule>(details: Details, name: Name) {
  const value = details[name]?.value as DetailValues[Name] | undefined;
  return value === undefined ? undefined : (language: Language) => RULES[name](value, language);
}

/** The sentence that tells a detail, in any language. There is none for one that is unset. */
export function sayDetail(
  details: Details,
  name: DetailName,
): ((language: Language) => string) | undefined {
  if (!isAmenity(name)) return sayRule(details, name);
  const value = details[name]?.value;
  return value && ((language) => detailText(language, `${name}.${value}`));
}
