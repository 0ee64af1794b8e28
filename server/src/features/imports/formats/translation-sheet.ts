import { LANGUAGE_NAMES, type Language } from '@porchlight/shared/i18n/languages';
import { collectWarnings, excerpt, type ImportNote, UnreadableFile } from './problem.ts';
import { languageOf } from './property-values.ts';
import { readTables } from './read-tables.ts';
import {
  filled,
  findHeader,
  type IsHeader,
  isFormulaError,
  rowsBelow,
  vocabulary,
  warnOfFormulaErrors,
  warnOfUnread,
} from './table.ts';

/** One part of one text, in one language. */
export interface SheetCell {
  row: number;
  id: string;
  part: number;
  language: Language;
  text: string;
}

export interface TranslationSheet {
  cells: SheetCell[];
  warnings: ImportNote[];
}

/** Stands where no translation is wanted. */
const NOT_WANTED = '—';
const ROW_ID = /^(t[\da-f]+)[-_ ](\d+)$/i;

const meaningOf = vocabulary({ id: 'id, key', original: 'original, source, text', from: 'from' });

/** Reads "it", "Italiano (it)" and "Italian". */
const languageIn = (title: string) =>
  title.normalize('NFKC').split(/[()]/, 2).map(languageOf).findLast(Boolean);

const isHeader: IsHeader = (cells) =>
  cells.some((title) => meaningOf(title) === 'id') && cells.some(languageIn);

/** A row for each part of a text, and a column for each language. */
export function translationRows(
  texts: { id: string; parts: string[]; from: Language | undefined; targets: Language[] }[],
  languages: Language[],
): string[][] {
  const header = [
    'ID',
    'From',
    'Original',
    ...languages.map((code) => `${LANGUAGE_NAMES[code]} (${code})`),
  ];
  const rows = texts.flatMap(({ id, parts, from = '', targets }) =>
    parts.map((text, at) => [
      `${id}-${at + 1}`,
      from,
      text,
      ...languages.map((it) => (targets.includes(it) ? '' : NOT_WANTED)),
    ]),
  );
  return [header, ...rows];
}

/** The filled cells of such a sheet. Throws `UnreadableFile`. */
export async function readTranslationSheet(
  file: Buffer,
  fileName: string,
): Promise<TranslationSheet> {
  const { warn, warnings } = collectWarnings();
  const cells = (await readTables(file, fileName, isHeader, warn)).flatMap((table) => {
    const header = findHeader(table, isHeader);
    if (!header) throw new UnreadableFile({ key: 'noTranslationColumns' });
    const titles = header.cells;
    const languages = titles
      .map(languageIn)
      .map((it, at, all) => (all.indexOf(it) === at ? it : undefined));
    const rows = rowsBelow(header, table, warn);
    warnOfUnread(
      titles,
      titles.flatMap((title, at) => (languages[at] || meaningOf(title) ? at : [])),
      rows,
      warn,
    );
    warnOfFormulaErrors(rows, warn);
    const idColumn = titles.findIndex((title) => meaningOf(title) === 'id');
    return rows.flatMap(({ number: row, cells }): SheetCell[] => {
      const [, id, part] = cells[idColumn]?.match(ROW_ID) ?? [];
      if (!id) warn('rowWithoutId', { row, text: excerpt(filled(cells).join(', ')) });
      return languages.flatMap((language, at) => {
        const text = cells[at] ?? '';
        const isFilled = /[\p{L}\p{N}]/u.test(text) && !isFormulaError(text);
        return id && language && isFilled
          ? { row, id: id.toLowerCase(), part: Number(part) - 1, language, text }
          : [];
      });
    });
  });
  if (cells.length === 0) throw new UnreadableFile({ key: 'noTranslations' });
  return { cells, warnings: warnings() };
}
