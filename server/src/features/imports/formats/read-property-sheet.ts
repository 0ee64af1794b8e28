import type { DetailsInput } from '@porchlight/shared/contract';
import type { ImportTextKey } from '@porchlight/shared/i18n/import-texts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { type DetailColumn, detailColumn, isYesOrNo, readDetailCell } from './detail-cells.ts';
import { collectWarnings, excerpt, type ImportNote, UnreadableFile, type Warn } from './problem.ts';
import { columnMeaning, isPropertyHeader, type PropertyField } from './property-columns.ts';
import {
  countryOf,
  doorCodeOf,
  isNoValue,
  languageOf,
  timeOf,
  timeZoneOf,
} from './property-values.ts';
import { readTables } from './read-tables.ts';
import {
  filled,
  findHeader,
  type Row,
  rowsBelow,
  warnOfFormulaErrors,
  warnOfUnread,
} from './table.ts';

export type PropertyRow = {
  row: number;
  name: string;
  calendarUrls: string[];
  details?: DetailsInput;
} & Partial<Record<Exclude<PropertyField, 'name'>, string>>;

interface Column {
  at: number;
  title: string;
  meaning: PropertyField | 'calendar' | { detail: DetailColumn };
}

interface Notation {
  read: (text: string) => string | undefined;
  problem: ImportTextKey;
}

const NOTATIONS: Partial<Record<PropertyField, Notation>> = {
  checkIn: { read: timeOf, problem: 'badTime' },
  checkOut: { read: timeOf, problem: 'badTime' },
  country: { read: countryOf, problem: 'badCountry' },
  doorCode: { read: doorCodeOf, problem: 'badDoorCode' },
  language: { read: languageOf, problem: 'badLanguage' },
  timeZone: { read: timeZoneOf, problem: 'badTimeZone' },
};

const TOTAL = /^(totals?|sum|suma|somme|summe|gesamt):?$/i;
const LINK = /^(https?|webcal):\/\/\S+$/i;

/** Reads one property from each row of a CSV or XLSX file. Throws `UnreadableFile`. */
export async function readPropertySheet(
  file: Buffer,
  fileName: string,
): Promise<{ properties: PropertyRow[]; warnings: ImportNote[] }> {
  const { warn, warnings } = collectWarnings();
  const tables = (await readTables(file, fileName, isPropertyHeader, warn)).map((rows) =>
    readLayout(rows, warn),
  );
  const max = LIMITS.propertiesAtOnce;
  if (tables.flatMap(({ rows }) => rows).length > max) {
    throw new UnreadableFile({ key: 'tooManyProperties', values: { max } });
  }
  const properties = tables.flatMap(({ rows, columns }) =>
    rows.flatMap((row) => readRow(row, columns, warn) ?? []),
  );
  if (properties.length === 0) throw new UnreadableFile({ key: 'noProperties' });
  return { properties, warnings: warnings() };
}

function readLayout(table: Row[], warn: Warn): { rows: Row[]; columns: Column[] } {
  // A title such as "Unterkunft" passes for a header, so one with more columns comes first.
  const header =
    findHeader(
      table,
      (cells) => isPropertyHeader(cells) && cells.filter(columnMeaning).length > 1,
    ) ?? findHeader(table, isPropertyHeader);
  if (!header) throw new UnreadableFile({ key: 'noNameColumn' });

  const columns: Column[] = [];
  header.cells.forEach((title, at) => {
    const detail = detailColumn(title);
    const meaning = columnMeaning(title) ?? (detail && { detail });
    const isRepeat = meaning !== 'calendar' && columns.some((known) => known.meaning === meaning);
    if (meaning && !isRepeat) columns.push({ at, title, meaning });
  });
  const rows = rowsBelow(header, table, warn);
  warnOfUnread(
    header.cells,
    columns.map(({ at }) => at),
    rows,
    warn,
  );
  warnOfFormulaErrors(rows, warn);
  return { rows, columns };
}

function readRow({ number, cells }: Row, columns: Column[], warn: Warn): PropertyRow | undefined {
  const fields: Partial<Record<PropertyField, string>> = {};
  const links = new Set<string>();
  let details: DetailsInput | undefined;
  for (const { at, title, meaning } of columns) {
    const text = cells[at];
    if (!text) continue;
    const values = { row: number, column: excerpt(title), text: excerpt(text) };
    // A column called "Wi-Fi" holds the network's name, or only whether there is one.
    const isWifiFlag = meaning === 'wifiName' && detailColumn(title) && isYesOrNo(text);
    if (isWifiFlag || typeof meaning === 'object') {
      const column = typeof meaning === 'object' ? meaning.detail : 'wifi';
      const read = readDetailCell(column, text, (key, more) => warn(key, { ...values, ...more }));
      // A detail's own column says more than a list does.
      details = column === 'amenities' ? { ...read, ...details } : { ...details, ...read };
      continue;
    }
    if (isNoValue(text, meaning)) continue;
    if (meaning === 'calendar') {
      const urls = filled(text.split(/[,;]?\s+|[,;](?=http|webcal)/i));
      if (urls.every((url) => LINK.test(url))) for (const url of urls) links.add(url);
      else warn('badCalendar', values);
      continue;
    }
    const notation = NOTATIONS[meaning];
    const value = notation ? notation.read(text) : text;
    if (value) fields[meaning] = value;
    else if (notation) warn(notation.problem, values);
  }
  const { name } = fields;
  if (name && !TOTAL.test(name))
    return { row: number, ...fields, name, ...(details && { details }), calendarUrls: [...links] };
  warn(name ? 'totalRow' : 'rowWithoutName', { row: number });
  return undefined;
}
