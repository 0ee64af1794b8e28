import { checkCap } from './caps.ts';
import { BUILT_IN_FORMATS, numberFormatter } from './number-format.ts';
import { UnreadableFile } from './problem.ts';
import type { Row, Sheet } from './table.ts';
import type { Parts } from './unzip.ts';
import { attribute, contentOf, elements, unescapeXml, type XmlElement } from './xml.ts';

type ReadCell = (cell: XmlElement) => string;

/**
 * Cells as the spreadsheet shows them. read-excel-file does not report number formats, so a door
 * code formatted 0000 would lose its zeros.
 */
export function readXlsx(parts: Parts): Sheet[] {
  const part = (name: string) => parts.get(`xl/${name}`)?.toString() ?? '';
  const workbook = part('workbook.xml');
  const readCell = cellReader(workbook, part('sharedStrings.xml'), part('styles.xml'));
  const paths = new Map<string, string>();
  for (const link of elements(part('_rels/workbook.xml.rels'), 'Relationship')) {
    paths.set(attribute(link, 'Id'), attribute(link, 'Target').replace(/^\/xl\//, ''));
  }

  const seen = new Set<string>();
  return Array.from(elements(workbook, 'sheet'), (sheet) => {
    const path = paths.get(attribute(sheet, 'id')) ?? '';
    const xml = part(path);
    if (!xml || seen.has(path)) throw new UnreadableFile({ key: 'damaged' });
    seen.add(path);
    return {
      name: attribute(sheet, 'name'),
      isHidden: /hidden/i.test(attribute(sheet, 'state')),
      rows: readRows(xml, readCell),
    };
  });
}

function readRows(xml: string, readCell: ReadCell): Row[] {
  const rows = new Map<number, string[]>();
  let number = 0;
  for (const row of elements(xml, 'row')) {
    number = Number(attribute(row, 'r')) || number + 1;
    const cells: string[] = [];
    let column = -1;
    for (const cell of elements(row.content, 'c')) {
      const text = readCell(cell);
      column = columnOf(attribute(cell, 'r')) ?? column + 1;
      if (!text) continue;
      checkCap('columns', column + 1);
      cells[column] = text;
    }
    if (cells.length > 0) rows.set(number, cells);
    checkCap('rows', rows.size);
  }
  fillMergedCells(xml, rows);
  return Array.from(rows, ([number, cells]) => ({
    number,
    cells: Array.from(cells, (cell) => cell ?? ''),
  }));
}

/** A cell merged down over several rows is stored in the first, but holds for them all. */
function fillMergedCells(xml: string, rows: Map<number, string[]>): void {
  for (const merge of elements(xml, 'mergeCell')) {
    const range = attribute(merge, 'ref');
    const [top = 0, bottom = 0] = range.match(/\d+/g)?.map(Number) ?? [];
    const column = columnOf(range) ?? 0;
    const text = rows.get(top)?.[column];
    for (let number = top + 1; text && number <= bottom; number++) {
      const cells = rows.get(number);
      if (!cells || cells[column]) break;
      cells[column] = text;
    }
  }
}

function columnOf(reference: string): number | undefined {
  const letters = reference.match(/^[A-Z]{1,3}/)?.[0];
  if (!letters) return undefined;
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function cellReader(workbook: string, sharedStrings: string, styles: string): ReadCell {
  const strings: string[] = [];
  for (const { content } of elements(sharedStrings, 'si')) {
    checkCap('cells', strings.push(richText(content)));
  }
  const show = styleFormatter(workbook, styles);

  function storedText(cell: XmlElement): string {
    const type = attribute(cell, 't');
    if (type === 'inlineStr') return richText(cell.content);
    const value = plainText(contentOf(cell.content, 'v'));
    if (!value) return '';
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    const isNumber = (type || 'n') === 'n' && Number.isFinite(Number(value));
    return isNumber ? show(Number(value), Number(attribute(cell, 's'))) : value;
  }

  // Counted because any number of cells can refer to one long shared string.
  let characters = 0;
  let cells = 0;
  return (cell) => {
    const text = cell.content && storedText(cell);
    characters += text.length;
    checkCap('characters', characters);
    checkCap('cells', ++cells);
    return text.trim();
  };
}

function styleFormatter(workbook: string, styles: string) {
  const epoch = /date1904="(1|true)"/.test(workbook) ? Date.UTC(1904, 0) : Date.UTC(1899, 11, 30);
  const formats = new Map(Object.entries(BUILT_IN_FORMATS));
  for (const format of elements(contentOf(styles, 'numFmts'), 'numFmt')) {
    formats.set(attribute(format, 'numFmtId'), attribute(format, 'formatCode'));
  }
  const formatters: ((value: number) => string)[] = [];
  for (const style of elements(contentOf(styles, 'cellXfs'), 'xf')) {
    const format = formats.get(attribute(style, 'numFmtId')) ?? '';
    checkCap('lines', formatters.push(numberFormatter(format, epoch)));
  }
  return (value: number, style: number) => formatters[style]?.(value) ?? String(value);
}

const richText = (xml: string) =>
  Array.from(elements(xml, 't'), ({ content }) => plainText(content)).join('');

const plainText = (xml: string) =>
  unescapeXml(xml)
    .replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) => String.fromCharCode(Number(`0x${hex}`)))
    .replaceAll('\0', '');
