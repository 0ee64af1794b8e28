import { stringify } from 'csv-stringify/sync';
import type { ColumnDef } from 'hucre';
import { guard } from './cell-guard.ts';

const COLUMN_WIDTH = 40;

/** What hucre leaves unescaped: text that looks like an escape, and two characters XML forbids. */
const NEEDS_ESCAPE = /_(?=x[\da-fA-F]{4})|[\ufffe\uffff]/g;

/** In pieces, so that the file is never held whole. The first row is the header. */
export const writeSheet = (
  name: string,
  rows: string[][],
  format: 'csv' | 'xlsx',
): AsyncIterable<Uint8Array> => (format === 'csv' ? toCsv(rows) : toXlsx(name, rows));

/** Excel needs the byte-order mark to read UTF-8. */
async function* toCsv(rows: string[][]): AsyncIterable<Uint8Array> {
  for (const [at, cells] of rows.entries()) {
    const options = { bom: at === 0, quoted: true, record_delimiter: '\n' };
    yield Buffer.from(stringify([cells.map(guard)], options));
  }
}

async function* toXlsx(name: string, rows: string[][]): AsyncIterable<Uint8Array> {
  const { writeXlsxStream } = await import('hucre/xlsx');
  const style = { numFmt: '@', alignment: { wrapText: true, vertical: 'top' } } as const;
  const column: ColumnDef = { width: COLUMN_WIDTH };
  function* styledRows() {
    for (const [at, cells] of rows.entries()) {
      // A stream has no styles for rows, but takes its columns' as they are when a row is written.
      column.style = at === 0 ? { ...style, font: { bold: true } } : style;
      yield cells.map((text) => text.replace(NEEDS_ESCAPE, escapeCharacter));
    }
  }
  yield* writeXlsxStream(styledRows(), {
    name,
    columns: Array.from({ length: rows[0]?.length ?? 0 }, () => column),
    freezePane: { rows: 1 },
  });
}

const escapeCharacter = (character: string) =>
  `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
