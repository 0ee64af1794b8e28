import { fold } from '@porchlight/shared/rules/fold';
import { excerpt, type Warn } from './problem.ts';

/** A row that holds something. Its cells are trimmed, and its number is a spreadsheet's. */
export interface Row {
  number: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  isHidden: boolean;
  rows: Row[];
}

export type IsHeader = (cells: string[]) => boolean;

const HEADER_WITHIN = 30;
const MAX_KEY_LENGTH = 80;
const FORMULA_ERROR =
  /^#(?:N\/A|NV|DIV\/0!|[¡¿]?(?:NAME|NOM|NOMBRE|REF|BEZUG|VALUE|VALOR|VALEUR|WERT|NUM|ERROR)[!?])$/;

/** The form in which headers and fixed values are compared: "Wi-Fi  Name:" is `wifiname`. */
export const keyOf = (text: string) =>
  fold(text.slice(0, MAX_KEY_LENGTH)).replace(/[^\p{L}\p{N}]/gu, '');

/** Turns lists of synonyms, separated by commas, into a look-up of what a text means. */
export function vocabulary<Meaning extends string>(
  synonyms: Record<Meaning, string>,
): (text: string) => Meaning | undefined {
  const meanings = new Map<string, Meaning>();
  for (const meaning in synonyms) {
    for (const word of synonyms[meaning].split(',')) meanings.set(keyOf(word), meaning);
  }
  return (text) => meanings.get(keyOf(text));
}

export const isFormulaError = (cell: string) => FORMULA_ERROR.test(cell);

export const filled = (cells: string[]) => cells.filter(Boolean);

export const findHeader = (rows: Row[], isHeader: IsHeader) =>
  rows.slice(0, HEADER_WITHIN).find(({ cells }) => isHeader(cells));

/** The rows of data. A lone cell above the header is a title, and a header may repeat. */
export function rowsBelow(header: Row, rows: Row[], warn: Warn): Row[] {
  for (const { number, cells } of rows.slice(0, rows.indexOf(header))) {
    const texts = filled(cells);
    if (texts.length > 1) warn('aboveHeader', { row: number, text: excerpt(texts.join(', ')) });
  }
  const titles = filled(header.cells).join();
  return rows.filter((row) => row.number > header.number && filled(row.cells).join() !== titles);
}

/** Warns of all that stands in columns which nothing reads. */
export function warnOfUnread(titles: string[], read: number[], rows: Row[], warn: Warn): void {
  titles.forEach((title, column) => {
    if (title && !read.includes(column) && rows.some(({ cells }) => cells[column])) {
      warn('unknownColumn', { column: excerpt(title) });
    }
  });
  for (const { number, cells } of rows) {
    const strays = cells.filter(
      (cell, column) => cell && !titles[column] && !read.includes(column),
    );
    if (strays.length > 0) warn('strayCell', { row: number, text: excerpt(strays.join(', ')) });
  }
}

export function warnOfFormulaErrors(rows: Row[], warn: Warn): void {
  for (const { number, cells } of rows) {
    const text = cells.find(isFormulaError);
    if (text) warn('formulaError', { row: number, text });
  }
}

/** The visible sheets that have the header or, if none has, all the visible ones. */
export function chooseSheets(sheets: Sheet[], isHeader: IsHeader, warn: Warn): Row[][] {
  const used = sheets.filter(({ rows }) => rows.length > 0);
  const visible = used.filter(({ isHidden }) => !isHidden);
  const headed = visible.filter(({ rows }) => findHeader(rows, isHeader));
  const chosen = new Set(headed.length > 0 ? headed : visible);
  for (const sheet of used) {
    if (!chosen.has(sheet)) warn('sheetSkipped', { sheet: excerpt(sheet.name) });
  }
  return [...chosen].map(({ rows }) => rows);
}
