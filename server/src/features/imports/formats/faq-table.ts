import { LIMITS } from '@porchlight/shared/rules/limits';
import type { ReadFaq } from './faq.ts';
import {
  type FaqColumns,
  findColumn,
  guessColumns,
  isFaqHeader,
  namedColumns,
  visibilityOf,
} from './faq-columns.ts';
import { excerpt, type Warn } from './problem.ts';
import {
  filled,
  findHeader,
  type Row,
  rowsBelow,
  vocabulary,
  warnOfFormulaErrors,
  warnOfUnread,
} from './table.ts';

const yesOrNo = vocabulary({
  yes: 'yes, true',
  no: 'no, false, 0, non, nein, falso, faux, falsch',
});

export function faqsOfTable(table: Row[], warn: Warn): ReadFaq[] {
  const header = findHeader(table, isFaqHeader);
  const rows = header ? rowsBelow(header, table, warn) : withoutTitles(table, warn);
  const columns = header ? namedColumns(header.cells) : guessColumns(rows);
  const { question, answer, phrasing, phrasingLists, translations } = columns;
  const read = [
    question,
    answer,
    ...phrasing,
    ...phrasingLists,
    ...translations.flatMap((columns) => [columns.question, columns.answer, columns.stale]),
  ];
  // Overlooking a visibility column because of its title would widen access.
  if (columns.visibility < 0) {
    columns.visibility = findColumn(rows, (cell, at) => !read.includes(at) && !!visibilityOf(cell));
  }

  const [first] = rows;
  if (!header && first && !first.cells[question]?.endsWith('?')) {
    warn('noHeader', { row: first.number });
  }
  warnOfUnread(header?.cells ?? [], [...read, columns.visibility], rows, warn);
  warnOfFormulaErrors(rows, warn);
  return rows.flatMap((row) => readRow(row, columns, warn) ?? []);
}

function withoutTitles(rows: Row[], warn: Warn): Row[] {
  const start = rows.findIndex(({ cells }) => filled(cells).length > 1);
  const titles = start < 0 ? rows : rows.slice(0, start);
  for (const { number, cells } of titles) {
    warn('rowWithoutAnswer', { row: number, question: excerpt(cells.join('')) });
  }
  return rows.slice(titles.length);
}

function readRow(row: Row, columns: FaqColumns, warn: Warn): ReadFaq | undefined {
  const question = row.cells[columns.question];
  const answer = row.cells[columns.answer];
  if (!question || !answer) {
    if (question) warn('rowWithoutAnswer', { row: row.number, question: excerpt(question) });
    else warn('rowWithoutQuestion', { row: row.number });
    return undefined;
  }
  const visibility = readVisibility(row, columns, warn);
  const phrasings = readPhrasings(row, columns, warn);
  const translations = readTranslations(row, columns, warn);
  return {
    question,
    answer,
    ...(visibility && { visibility }),
    ...(phrasings.length > 0 && { phrasings }),
    ...(Object.keys(translations).length > 0 && { translations }),
  };
}

function readVisibility({ number, cells }: Row, columns: FaqColumns, warn: Warn) {
  const text = cells[columns.visibility];
  if (!text) return undefined;
  const visibility = visibilityOf(text);
  if (!visibility) warn('unknownVisibility', { row: number, text: excerpt(text) });
  return visibility ?? 'stay';
}

function readPhrasings({ number, cells }: Row, columns: FaqColumns, warn: Warn): string[] {
  const all = filled(
    [
      ...columns.phrasing.map((at) => cells[at] ?? ''),
      ...columns.phrasingLists.flatMap((at) => cells[at]?.split(/[\n|;]/) ?? []),
    ].map((text) => text.trim()),
  );
  const kept = all.filter((text) => text.length <= LIMITS.question).slice(0, LIMITS.phrasings);
  if (kept.length < all.length) {
    warn('badPhrasings', { row: number, count: LIMITS.phrasings, max: LIMITS.question });
  }
  return kept;
}

function readTranslations({ number, cells }: Row, columns: FaqColumns, warn: Warn) {
  const translations: NonNullable<ReadFaq['translations']> = {};
  for (const { language, ...at } of columns.translations) {
    const question = cells[at.question] ?? '';
    const answer = cells[at.answer] ?? '';
    const stale = cells[at.stale];
    if (
      question &&
      answer &&
      question.length <= LIMITS.question &&
      answer.length <= LIMITS.answer
    ) {
      translations[language] = {
        question,
        answer,
        ...(stale && { stale: yesOrNo(stale) !== 'no' }),
      };
    } else if (question || answer) {
      warn('badTranslation', {
        row: number,
        language,
        question: LIMITS.question,
        answer: LIMITS.answer,
      });
    }
  }
  return translations;
}
