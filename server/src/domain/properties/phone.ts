import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';

/**
 * A number in E.164 form, or null if it cannot be dialled. One without `+` is read as national to
 * the country; with no country, as North American if it has ten digits, else as international.
 */
export function toE164(typed: string, country: string | null): string | null {
  const digits = typed.replace(/\D/g, '');
  const home = country && isSupportedCountry(country) ? country : undefined;
  const number =
    home || digits.length === 10 || typed.includes('+')
      ? parsePhoneNumberFromString(typed, home ?? 'US')
      : parsePhoneNumberFromString(`+${digits.replace(/^00/, '')}`);
  // "Possible" checks the length only: "valid" refuses ranges newer than the library's tables.
  return number?.isPossible() ? number.number : null;
}
