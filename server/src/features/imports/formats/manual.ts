import { fold } from '@porchlight/shared/rules/fold';
import type { ReadFaq } from './faq.ts';
import { isFaqHeader } from './faq-columns.ts';
import { faqsOfTable } from './faq-table.ts';
import type { Warn } from './problem.ts';
import { filled } from './table.ts';

/** A house manual is a list of these, whichever format it came in. An empty text is a gap. */
export interface Line {
  text: string;
  /** Set on headings. The lower, the more it spans. */
  level?: number;
  /** Never a heading or a label, whatever it looks like. */
  isLiteral?: boolean;
  /** The FAQs of a table that has questions and answers for columns. */
  faqs?: ReadFaq[];
}

/** Levels below those of real headings, for lines that only look like one. */
export const LEVEL = { bold: 20, capitals: 21, title: 22, question: 23, marked: 24 } as const;

export const GAP: Line = { text: '' };
export const BULLET = /^(?:[-*+–]\s|[•◦▪●·‣\uf0b7])\s*/;
export const LIST_NUMBER = /^\d{1,3}(?:[.)]|(?:\.\d{1,2}){1,3}\.?)\s+/;
export const QUESTION_MARKER = /^(?:q|p|f|question|pregunta|frage) ?\d{0,3}\s?:\s*/i;
export const ANSWER_MARKER = /^(?:a|r|answer|respuesta|r[ée]ponse|antwort) ?\d{0,3}\s?:\s*/i;

/** "Parking: two cars", or "PARKING - two cars". */
const LABELLED = /^([^:.!?\n]{1,50}(?=:)|\p{Lu}[\p{Lu} -]{2,30}?(?= [-–] ))(?::| [-–])\s+(?=\S)/u;
const DOCUMENT_NAME =
  /manual|guide|handbook|guia|livret|handbuch|mappe|\bfaqs?\b|frequently asked|preguntas frecuentes|questions frequentes|haufige fragen|welcome|bienven|willkommen/;
const PASSWORD = /^(?:wi-?fi )?(?:password|contrasena|clave|mot de passe|passwort|kennwort)$/;
const MAX_LABEL_WORDS = 5;
const MAX_HEADING_LENGTH = 120;

export const namesDocument = (heading: string) => DOCUMENT_NAME.test(fold(heading));

export const withoutListMark = (text: string) => text.replace(BULLET, '').replace(LIST_NUMBER, '');

export const wordCount = (text: string) => text.split(/\s+/).length;

/** Splits "Check-out: 11 am". */
export function splitLabel(text: string): { label: string; value: string } | undefined {
  const [lead, label] = text.match(LABELLED) ?? [];
  if (!lead || !label?.trim() || wordCount(label.trim()) > MAX_LABEL_WORDS) return undefined;
  return { label: label.trim(), value: text.slice(lead.length) };
}

/** Bold type also stresses warnings and codes, which belong to the answer around them. */
export function boldLine(text: string): Line {
  const isStress = /[.!]$/.test(text) || !/\p{L}/u.test(text) || /^\S*[\d_]\S*$/.test(text);
  const isLabelled = splitLabel(text) && !QUESTION_MARKER.test(text);
  const isHeading =
    text.length <= MAX_HEADING_LENGTH && (text.endsWith('?') || !(isStress || isLabelled));
  return isHeading ? { text, level: LEVEL.bold } : { text };
}

/** A paragraph that starts in bold. A bold question heads the rest, also on the same line. */
export function leadLines(text: string, bold: string): Line[] {
  const [first = '', ...others] = text.split('\n').map((line) => line.trim());
  const rest = others.map((line) => ({ text: line }));
  if (bold.startsWith(first)) return [boldLine(first), ...rest];
  const isAsked = bold.endsWith('?') && first.startsWith(bold) && wordCount(bold) > 1;
  if (!isAsked) return [{ text: first }, ...rest];
  const answer = first
    .slice(bold.length)
    .replace(/^\s*[-–—:]\s/, '')
    .trim();
  return [{ text: bold, level: LEVEL.bold }, { text: answer }, ...rest];
}

export const textOfLines = (lines: Line[]): string =>
  lines
    .map(({ text }) => text)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** A table of one column, or one that holds headings, only lays out the page. */
export function linesOfTable(rows: Line[][][], warn: Warn, hasHeader = false): Line[] {
  const isSection = ([first, ...others]: Line[]) => first?.level && others.some(({ text }) => text);
  const isLayout =
    rows.every((cells) => cells.length < 2) ||
    rows.flat().some((lines) => isSection(lines) || lines.some(({ faqs }) => faqs));
  return isLayout
    ? rows.flat(2)
    : tableLines(
        rows.map((cells) => cells.map(textOfLines)),
        warn,
        hasHeader,
      );
}

/** Whether the first row names the columns. Of two columns, it is more often a label and a value. */
function isHeaderRow([titles = [], ...others]: string[][]): boolean {
  const isWordy = others.length > 0 && titles.every((title) => !/[\d_]/.test(title));
  const fits = others.every(({ length }) => length <= titles.length);
  return isWordy && fits && (titles.length > 2 || PASSWORD.test(fold(titles[1] ?? '')));
}

/** A table inside a manual. Each value stands after its label. */
export function tableLines(table: string[][], warn: Warn, hasHeader = false): Line[] {
  const rows = table.filter((cells) => cells.some(Boolean));
  const asks = (cells: string[]) => cells.length > 1 && cells[0]?.endsWith('?');
  if (isFaqHeader(rows[0] ?? []) || rows.filter(asks).length > rows.length / 2) {
    const numbered = rows.map((cells, index) => ({ number: index + 1, cells }));
    return [{ text: '', faqs: faqsOfTable(numbered, warn) }];
  }
  if ((hasHeader && rows.length > 1) || isHeaderRow(rows)) {
    const [titles = [], ...body] = rows;
    const labelled = (cell: string, at: number) => filled([titles[at] ?? '', cell]).join(': ');
    return body.map((cells) => ({
      text: cells.flatMap((cell, at) => (cell ? labelled(cell, at) : [])).join(' | '),
      isLiteral: true,
    }));
  }
  return rows.map((cells) => {
    const [first = '', ...others] = filled(cells);
    return { text: others.length ? `${first.replace(/:$/, '')}: ${others.join(' | ')}` : first };
  });
}
