import countryToCurrency from 'country-to-currency';
import { useLocale } from './i18n.ts';
import { useAllProperties, useStatsQuery } from './queries.ts';

const CURRENCY_OF: Partial<Record<string, string>> = countryToCurrency;

/** The currency that this account most likely means: the one that it sells in, else its homes', else the browser's. */
export function useCurrency(): string {
  const sold = useStatsQuery().data?.currency;
  const home = useAllProperties().find(({ country }) => country);
  const region = new Intl.Locale(useLocale()).maximize().region;
  return sold ?? CURRENCY_OF[home?.country ?? region ?? ''] ?? 'USD';
}
