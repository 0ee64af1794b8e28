/** The formats that a workbook refers to by number without spelling them out. */
export const BUILT_IN_FORMATS: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};

const TOKEN = /"[^"]*"|\[[^\]]*\]|[\\_*].|./g;
const MAX_FORMAT_LENGTH = 255;
const MINUTES_PER_DAY = 1440;
const EXCEL_DIGITS = 15;

const isDigit = (token: string) => token === '0' || token === '#';

/** Shows numbers much as the spreadsheet does. Dates come as 2027-03-10, and times as 15:00. */
export function numberFormatter(format: string, epoch: number): (value: number) => string {
  const [positive = ''] = format.slice(0, MAX_FORMAT_LENGTH).split(';');
  const tokens: string[] = positive.replace(/general/i, '').match(TOKEN) ?? [];
  const codes = tokens.filter((token) => /^(.|\[h+\])$/i.test(token)).join('');

  const hasTime = /[hs]/i.test(codes);
  const hasDate = /[dy]/i.test(codes);
  if (hasDate || hasTime) return (value) => showMoment(value, epoch, hasDate, hasTime);
  if (!tokens.some(isDigit) || /[e/]/i.test(codes)) return showPlain;
  if (/[.,%]/.test(codes) && !/\..*\./.test(codes)) return amountFormatter(tokens, codes);
  return (value) =>
    Number.isSafeInteger(value) && value >= 0 ? showMasked(value, tokens) : showPlain(value);
}

const showPlain = (value: number) =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(EXCEL_DIGITS)));

function showMoment(days: number, epoch: number, hasDate: boolean, hasTime: boolean): string {
  const moment = new Date(epoch + Math.round(days * MINUTES_PER_DAY) * 60_000);
  if (Number.isNaN(moment.getTime())) return showPlain(days);
  const iso = moment.toISOString();
  return [hasDate && iso.slice(0, 10), hasTime && iso.slice(11, 16)].filter(Boolean).join(' ');
}

/** Fills a pattern such as 0000 or 00-00-00 from the right. */
function showMasked(value: number, tokens: string[]): string {
  const digits = [...String(value)];
  const first = tokens.findIndex(isDigit);
  return tokens.reduceRight((shown, token, at) => {
    if (!isDigit(token)) return literal(token) + shown;
    const taken = digits.splice(at === first ? 0 : -1).join('');
    return (taken || token.replace('#', '')) + shown;
  }, '');
}

function amountFormatter(tokens: string[], codes: string): (value: number) => string {
  const decimals = codes.match(/\.([0#]{0,20})/)?.[1] ?? '';
  const amount = new Intl.NumberFormat('en', {
    minimumFractionDigits: decimals.replaceAll('#', '').length,
    maximumFractionDigits: decimals.length,
    useGrouping: false,
  });
  const before = tokens.slice(0, tokens.findIndex(isDigit)).map(literal).join('');
  const after = tokens
    .slice(tokens.findLastIndex(isDigit) + 1)
    .map(literal)
    .join('');
  const scale = codes.includes('%') ? 100 : 1;
  return (value) => before + amount.format(value * scale) + after;
}

function literal(token: string): string {
  if (token.startsWith('"')) return token.slice(1, -1);
  if (token.startsWith('\\')) return token.slice(1);
  if (token.startsWith('[')) return token.match(/^\[\$([^\]-]*)/)?.[1] ?? '';
  return /^[_*?]/.test(token) ? '' : token;
}
