import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readXlsx } from './read-xlsx.ts';
import { unzip } from './unzip.ts';

const SHEET = 'xl/worksheets/sheet1.xml';
const workbook = () =>
  unzip(readFileSync(new URL('../../../../test/imports/faqs.xlsx', import.meta.url)));
const cell = (reference, text) => `<c r="${reference}" t="inlineStr"><is><t>${text}</t></is></c>`;
const sheetOf = (rows, rest = '') =>
  `<worksheet><sheetData>${rows.map((cells) => `<row>${cells}</row>`).join('')}</sheetData>${rest}</worksheet>`;
const read = async (xml) => (await readXlsx(workbook().set(SHEET, Buffer.from(xml))))[0].rows;

test('reads formula results, truth values, errors and escaped text', async () => {
  const cells = [
    '<c r="A1"><f>1-1</f><v>0</v></c><c r="B1" t="b"><v>0</v></c><c r="C1" t="e"><v>#N/A</v></c>',
    cell('E1', ' a\r\nb_x0000_ &amp;lt; '),
  ];
  expect(await read(sheetOf([cells.join('')]))).toEqual([
    { number: 1, cells: ['0', 'FALSE', '#N/A', '', 'a\nb &lt;'] },
  ]);
});

test('reads prefixed elements, and cells without a reference', async () => {
  const xml = sheetOf(['<c/><c><v>1</v></c>']).replace(/<\/?/g, '$&x:');
  expect(await read(xml)).toEqual([{ number: 1, cells: ['', '1'] }]);
});

test('repeats a merged cell down its filled rows, and not across', async () => {
  const rows = [cell('A1', 'a') + cell('C1', 'stay'), cell('A2', 'b')];
  const merges = '<mergeCells><mergeCell ref="C1:XFD1048576"/></mergeCells>';
  expect((await read(sheetOf(rows, merges))).map(({ cells }) => cells)).toEqual([
    ['a', '', 'stay'],
    ['b', '', 'stay'],
  ]);
});

test('ignores cells that are only styled, however far away', async () => {
  const rows = [cell('A1', 'a'), '<c r="XFD1048575" s="1"/>', '<c r="XFD1048576" s="1"></c>'];
  expect(await read(sheetOf(rows))).toEqual([{ number: 1, cells: ['a'] }]);
});

test('takes the tab of a chart for an empty sheet', async () => {
  const parts = workbook().set(SHEET, Buffer.from('<chartsheet/>'));
  const links = 'xl/_rels/workbook.xml.rels';
  parts.set(links, Buffer.from(String(parts.get(links)).replace('/worksheet"', '/chartsheet"')));
  expect((await readXlsx(parts)).map(({ rows }) => rows.length > 0)).toEqual([false, true]);
});

test.for([
  ['tooMuchText', 'columns', () => sheetOf([cell('GS1', 'a')])],
  ['tooMuchText', 'rows', () => sheetOf(Array(10_001).fill('<c><v>1</v></c>'))],
  ['tooMuchText', 'cells', () => sheetOf(['<c/>'.repeat(500_001)])],
  ['tooMuchText', 'gaps', () => sheetOf([cell('Z1000000', 'a')])],
  ['damaged', 'a cut', () => sheetOf([cell('A1', 'a')]).slice(0, 40)],
])('says %s because of %s', async ([key, , xml]) => {
  await expect(read(xml())).rejects.toMatchObject({ note: { key } });
});
