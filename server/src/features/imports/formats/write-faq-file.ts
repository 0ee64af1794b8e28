import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { stringify } from 'csv-stringify/sync';
import writeExcelFile from 'write-excel-file/node';
import { guard } from './cell-guard.ts';
import type { ReadFaq } from './faq.ts';

type Faq = Required<ReadFaq>;

interface Column {
  title: string;
  cell: (faq: Faq) => string | undefined;
}

const COLUMN_WIDTH = 40;

/** What XML cannot hold or would alter, and text that would be taken for such an escape. */
const NEEDS_ESCAPE =
  /[^\P{Cc}\n\t]|[\p{Cs}\p{Noncharacter_Code_Point}\ufffd]|_(?=x[\da-fA-F]{4})/gu;

/** A file that `readFaqFile` reads back unchanged. */
export async function writeFaqFile(faqs: readonly Faq[], format: 'csv' | 'xlsx'): Promise<Buffer> {
  const columns = columnsFor(faqs);
  const rows = [
    columns.map(({ title }) => title),
    ...faqs.map((faq) => columns.map(({ cell }) => cell(faq) ?? '')),
  ];
  return format === 'csv' ? toCsv(rows) : toXlsx(rows, columns);
}

function columnsFor(faqs: readonly Faq[]): Column[] {
  const phrasingCount = Math.max(0, ...faqs.map(({ phrasings }) => phrasings.length));
  const languages = LANGUAGES.filter((language) => faqs.some((faq) => faq.translations[language]));
  return [
    { title: 'Question', cell: (faq) => faq.question },
    { title: 'Answer', cell: (faq) => faq.answer },
    { title: 'Visibility', cell: (faq) => faq.visibility },
    ...Array.from(
      { length: phrasingCount },
      (_, index): Column => ({
        title: `Phrasing ${index + 1}`,
        cell: (faq) => faq.phrasings[index],
      }),
    ),
    ...languages.flatMap((language): Column[] => [
      { title: `Question (${language})`, cell: (faq) => faq.translations[language]?.question },
      { title: `Answer (${language})`, cell: (faq) => faq.translations[language]?.answer },
      {
        title: `Outdated (${language})`,
        cell: (faq) => yesOrNo(faq.translations[language]?.stale),
      },
    ]),
  ];
}

function yesOrNo(flag: boolean | undefined): string {
  if (flag === undefined) return '';
  return flag ? 'yes' : 'no';
}

/** Excel needs the byte-order mark to read UTF-8. */
function toCsv(rows: string[][]): Buffer {
  const guarded = rows.map((cells) => cells.map(guard));
  return Buffer.from(stringify(guarded, { bom: true, quoted: true, record_delimiter: '\n' }));
}

function toXlsx(rows: string[][], columns: Column[]): Promise<Buffer> {
  const cells = rows.map((texts, index) =>
    texts.map((text) => ({
      type: String,
      value: escapeCell(text),
      format: '@',
      wrap: true,
      alignVertical: 'top' as const,
      ...(index === 0 && { fontWeight: 'bold' as const }),
    })),
  );
  return writeExcelFile(cells, {
    sheet: 'FAQs',
    stickyRowsCount: 1,
    columns: columns.map(() => ({ width: COLUMN_WIDTH })),
  }).toBuffer();
}

/** write-excel-file keeps its strings as keys of an object, and so loses one like "constructor". */
const escapeCell = (text: string) =>
  text.replace(text in Object.prototype ? /^./ : NEEDS_ESCAPE, escapeCharacter);

const escapeCharacter = (character: string) =>
  character
    .split('')
    .map((unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`)
    .join('');
