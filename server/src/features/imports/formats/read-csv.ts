import { CsvError, type Options, parse } from 'csv-parse/sync';
import { checkCap } from './caps.ts';
import { unguard } from './cell-guard.ts';
import { UnreadableFile } from './problem.ts';
import { filled, findHeader, type IsHeader, type Row } from './table.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const DELIMITER_HINT = /^"?sep=(.)"?(?=[\r\n])/i;
const CODE_FENCE = /^```\w*\n|\n```\s*$/g;
const MARKDOWN_TABLE = /^ ?\|? ?:?-{3,80}:? ?\|/m;
const SAMPLE = { characters: 50_000, rows: 60 };

const LENIENT = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
} satisfies Options;

/** The rows of a text, or nothing if it is no table. */
export function readCsv(text: string, fileName: string, isHeader: IsHeader): Row[] | undefined {
  const hint = text.match(DELIMITER_HINT);
  const lines = withPlainLineEnds(text.slice(hint?.[0].length));
  const body = withoutEmptyEnd(lines.replace(CODE_FENCE, '\n'));
  const delimiter = hint?.[1] ?? findDelimiter(body, fileName, isHeader);
  return delimiter ? readRows(body, delimiter) : undefined;
}

/** Where rows end in a bare line feed, as in an export, a carriage return is part of its cell. */
const withPlainLineEnds = (text: string) =>
  text.match(/[\r\n]/)?.[0] === '\r' ? text.replace(/\r\r\n|\r\n?/g, '\n') : text;

/** Excel can append a million rows of nothing but delimiters. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t\n '.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function findDelimiter(text: string, fileName: string, isHeader: IsHeader): string | undefined {
  const sample = text.slice(0, SAMPLE.characters);
  const readings = DELIMITERS.filter(
    (delimiter) => delimiter !== '|' || !MARKDOWN_TABLE.test(sample),
  ).map((delimiter) => ({ delimiter, rows: sampleRows(sample, delimiter) }));

  const [headed] = readings
    .map(({ delimiter, rows }) => ({ delimiter, header: findHeader(rows, isHeader)?.cells ?? [] }))
    .sort((a, b) => b.header.length - a.header.length);
  if (headed?.header.length) return headed.delimiter;

  const isNamedTable = /\.[ct]sv$/i.test(fileName);
  const [best] = readings
    .map(({ delimiter, rows }) => {
      const split = rows.filter(({ cells }) => filled(cells).length > 1);
      const share = (count: number) => count / Math.max(rows.length, 1);
      const clean = share(split.filter(({ cells }) => isCellBoundary(cells, delimiter)).length);
      return { delimiter, score: isNamedTable ? (clean + share(split.length)) / 2 : clean };
    })
    .sort((a, b) => b.score - a.score);
  return best && best.score > (isNamedTable ? 0.3 : 0.6) ? best.delimiter : undefined;
}

/** Prose has commas too, but there a space follows, and no question has just ended. */
function isCellBoundary(cells: string[], delimiter: string): boolean {
  const [first = '', second = ''] = filled(cells);
  const isDecimal = /\d$/.test(first) && /^\d/.test(second);
  return delimiter === '\t' || first.trimEnd().endsWith('?') || !(isDecimal || /^\s/.test(second));
}

function sampleRows(sample: string, delimiter: string): Row[] {
  const records = parse(sample, {
    ...LENIENT,
    delimiter,
    to: SAMPLE.rows,
    skip_records_with_error: true,
    skip_records_with_empty_values: true,
  });
  return records.map((cells, index) => ({ number: index + 1, cells }));
}

function readRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  const bytes = Buffer.from(text);
  let number = 0;
  let offset = 0;
  try {
    parse(bytes, {
      ...LENIENT,
      delimiter,
      ltrim: true,
      on_record(record, info) {
        checkCap('rows', info.records);
        number = info.records + info.empty_lines;
        const source = bytes.toString('utf8', offset, info.bytes);
        offset = info.bytes;
        const width = record.findLastIndex((cell) => cell.trim()) + 1;
        checkCap('columns', width);
        if (record.some((cell) => swallowsRows(cell, source))) throw openQuote(number);
        const cells = record.slice(0, width).map((cell) => unguard(cell.trim()));
        if (width > 0) rows.push({ number, cells });
        return [];
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? openQuote(number + 1) : error;
  }
  return rows;
}

/**
 * A quote left open runs on to the next one, rows later, and the lenient parser then keeps it.
 * A cell that really starts with a quote has it tripled in the file.
 */
function swallowsRows(cell: string, source: string): boolean {
  if (!cell.startsWith('"') || !cell.includes('\n')) return false;
  return !source.includes(`"${cell.replaceAll('"', '""')}"`);
}

const openQuote = (row: number) => new UnreadableFile({ key: 'openQuote', values: { row } });
