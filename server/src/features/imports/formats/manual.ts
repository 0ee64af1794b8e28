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
export const LEVEL = { bold: 20, capitals: 21, title: 22, question: 23 } as const;

export const GAP: Line = { text: '' };
export const BULLET = /^(?:[-*+–]\s|[•◦▪●·‣\uf0b7])\s*/;
export const LIST_NUMBER = /^\d{1,3}(?:[.)]|(?:\.\d{1,2}){1,3}\.?)\s+/;
export const QUESTION_MARKER = /^(?:q|p|f|question|pregunta|frage) ?\d{0,3}\s?:\s*/i;
export const ANSWER_MARKER = /^(?:a|r|answer|respuesta|r[ée]ponse|antwort) ?\d{0,3}\s?:\s*/i;

const LABELLED = /^([^:.!?\n]{1,50}):\s+(?=\S)/;
const DOCUMENT_NAME =
  /manual|guide|handbook|guia|livret|handbuch|mappe|\bfaqs?\b|welcome|bienven|willkommen/;
const MAX_LABEL_WORDS = 5;
const MAX_HEADING_LENGTH = 120;

export const namesDocument = (heading: string) => DOCUMENT_NAME.test(fold(heading));

export const wordCount = (text: string) => text.split(/\s+/).length;

/** Splits "Check-out: 11 am". */
export function splitLabel(text: string): { label: string; value: string } | undefined {
  const [lead, label] = text.match(LABELLED) ?? [];
  if (!lead || !label?.trim() || wordCount(label.trim()) > MAX_LABEL_WORDS) return undefined;
  return { label: label.trim(), value: text.slice(lead.length) };
}

/** Bold type also stresses warnings and codes, which belong to the answer around them. */
export function boldLine(text: string): Line {
  const isStress = /[.!]$/.test(text) || !/\p{L}/u.test(text) || /^\S*\d\S*$/.test(text);
  const isLabelled = splitLabel(text) && !QUESTION_MARKER.test(text);
  const isHeading = text.length <= MAX_HEADING_LENGTH && !isStress && !isLabelled;
  return isHeading ? { text, level: LEVEL.bold } : { text };
}

/** A table inside a manual. Two columns read as "Label: value". */
export function tableLines(table: string[][], warn: Warn): Line[] {
  const rows = table.filter((cells) => cells.some(Boolean));
  const asks = (cells: string[]) => cells.length > 1 && cells[0]?.endsWith('?');
  if (isFaqHeader(rows[0] ?? []) || rows.filter(asks).length > rows.length / 2) {
    const numbered = rows.map((cells, index) => ({ number: index + 1, cells }));
    return [{ text: '', faqs: faqsOfTable(numbered, warn) }];
  }
  return rows.map((cells) => {
    const [first = '', ...others] = filled(cells);
    return { text: others.length ? `${first.replace(/:$/, '')}: ${others.join(' | ')}` : first };
  });
}
