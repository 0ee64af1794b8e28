import { toE164 } from '../../domain/properties/phone.ts';
import { excerpt, type Warn } from './formats/problem.ts';

/** "07700 900123 / 07700 900456", but not the "030/123456" of a German number. */
const BETWEEN_PHONES = /\s*[,;\n|]\s*|\s+(?:\/|or|o|ou|oder)\s+|(?<=\d{6})\/|\s+(?=\+)/i;

/** The first number in a cell that can be dialled, in E.164 form. */
export function phoneIn(
  { row, typed }: { row: number; typed?: string },
  country: string | null,
  warn: Warn,
  ifSeveral: 'severalPhones' | 'severalGuestPhones',
) {
  if (!typed) return undefined;
  const numbers = typed.split(BETWEEN_PHONES).filter((part) => /\d/.test(part));
  // With no country, a national number would be read as some other country's.
  const isPlaced = (number: string) => country || /^\W*(?:\+|00)|^\D*(?:\d\D*){10}$/.test(number);
  const phone =
    numbers
      .filter(isPlaced)
      .map((number) => toE164(number, country))
      .find(Boolean) ?? undefined;
  if (!phone) warn('badPhone', { row, text: excerpt(typed) });
  else if (numbers.length > 1) warn(ifSeveral, { row, phone });
  return phone;
}

/** A spreadsheet turns 0099 into 99 as soon as the file is opened. */
export function doorCodeIn(
  { row, doorCode }: { row: number; doorCode?: string },
  stored: string | undefined,
  warn: Warn,
) {
  if (!stored?.startsWith('0') || stored.replace(/^0+/, '') !== doorCode) return doorCode;
  warn('zerosLost', { row, text: doorCode, code: stored });
  return stored;
}
