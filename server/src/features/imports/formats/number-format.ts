import { format, getFormatDateInfo, getFormatInfo, isValidFormat } from 'numfmt';

const MINUTES_PER_DAY = 1440;
const EXCEL_DIGITS = 15;

/** These would round a phone number to 4.9E+12. */
const LOSSY_TYPES = ['general', 'text', 'scientific', 'fraction'];
/** The sections that can mark a negative number by colour alone, and a currency's locale. */
const IGNORED = /(?<!\[[<>=].*);.*|(?<=\[\$[^\]-]*)-[^\]]*/g;

/** A number much as the spreadsheet shows it. Dates come as 2027-03-10, and times as 15:00. */
export function formatNumber(value: number, code = 'General'): string {
  const pattern = code.slice(0, 255).replace(IGNORED, '');
  const plain = String(Number.isInteger(value) ? value : Number(value.toPrecision(EXCEL_DIGITS)));
  if (!isValidFormat(pattern) || LOSSY_TYPES.includes(getFormatInfo(pattern).type)) return plain;
  const { year, day, hours, seconds } = getFormatDateInfo(pattern);
  const iso = `${year || day ? 'yyyy-mm-dd' : ''} ${hours || seconds ? 'hh:mm' : ''}`.trim();
  if (iso) return format(iso, Math.round(value * MINUTES_PER_DAY) / MINUTES_PER_DAY);
  // No digit grouping, since 1,234 is a decimal in three of the four languages.
  return format(pattern, value, { grouping: [Number.MAX_SAFE_INTEGER] }) || plain;
}
