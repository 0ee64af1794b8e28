import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';
import { AppError } from '../base/errors.ts';

/** Mexico dropped the 1 before its mobile numbers, which people still write. */
const FORMER_MEXICAN_MOBILE = /^\W*?(?:\+|00) ?52\W*1((?:\W*\d){10})\W*$/;

/**
 * A number in E.164 form, or null if it cannot be dialled. One without `+` is read as national to
 * the country; with no country, as North American if it has ten digits, else as international.
 */
export function toE164(written: string, country: string | null): string | null {
  const typed = written.replace(FORMER_MEXICAN_MOBILE, '+52 $1');
  const digits = typed.replace(/\D/g, '');
  const home = country && isSupportedCountry(country) ? country : undefined;
  const number =
    home || digits.length === 10 || typed.includes('+')
      ? parsePhoneNumberFromString(typed, home ?? 'US')
      : parsePhoneNumberFromString(`+${digits.replace(/^00/, '')}`);
  // "Possible" checks the length only: "valid" refuses ranges newer than the library's tables.
  if (!number?.isPossible()) return null;
  // A leading 0 is another country's trunk prefix: no North American area code starts with 0 or 1.
  return /^\+1[01]/.test(number.number) ? null : number.number;
}

export const invalidPhone = (field: string): AppError =>
  new AppError('INVALID_PHONE', `${field}: write it with + and the country code.`);

/** The number in a request's `field`, ready to store. An empty one stays so. */
export function storedPhone(field: string, written: string | undefined, country: string | null) {
  const phone = written && toE164(written, country);
  if (phone !== null) return phone;
  throw invalidPhone(field);
}

/** Whether a number can be dialled as it is, or could be once its country is known. */
export const isPhoneNumber = (written: string): boolean =>
  toE164(written, null) !== null || /^[ ()./-]*(\d[ ()./-]*){6,14}$/.test(written);
