import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { stringify } from 'csv-stringify/sync';
import { guard } from './cell-guard.ts';
import type { ReadFaq } from './faq.ts';

type Faq = Required<ReadFaq>;

interface Column {
  title: string;
  cell: (faq: Faq) => string | undefined;
}

const COLUMN_WIDTH = 40;

/** What hucre leaves unescaped: text that looks like an escape, and two characters XML forbids. */
const NEEDS_ESCAPE = /_(?=x[\da-fA-F]{4})|[\ufffe\uffff]/g;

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

async function toXlsx(rows: string[][], columns: Column[]): Promise<Buffer> {
  const { writeXlsx } = await import('hucre/xlsx');
  const style = { numFmt: '@', alignment: { wrapText: true, vertical: 'top' } } as const;
  const header = { style: { ...style, font: { bold: true } } };
  const sheet = {
    name: 'FAQs',
    rows: rows.map((cells) => cells.map((text) => text.replace(NEEDS_ESCAPE, escapeCharacter))),
    columns: columns.map(() => ({ width: COLUMN_WIDTH, style })),
    cells: new Map(columns.map((_, column) => [`0,${column}`, header])),
    freezePane: { rows: 1 },
  };
  return Buffer.from(await writeXlsx({ sheets: [sheet] }));
}

const escapeCharacter = (character: string) =>
  `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
