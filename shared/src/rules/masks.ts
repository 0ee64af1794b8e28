import { findPasswords, type Span, spansOf } from './passwords.ts';

// What a translator must neither read nor change is swapped for [1], [2]… and put back afterwards.

export interface Masked {
  text: string;
  /** What each mask stands for, from [1] on. */
  hidden: string[];
}

const PLACEHOLDER = /\{\{[^{}]{1,40}\}\}/g;
const LINK =
  /(?:https?:\/\/|www\.)\S*[^\s.,;:!?)]|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?<![\p{L}\d.-])(?:[a-z\d-]{2,63}\.){1,5}[a-z]{2,12}(?![\p{L}\d])(?:\/\S*[^\s.,;:!?)])?/gu;
/** A word with a digit in it, with the signs that are written on to it. */
const FIGURE = '(?:(?:[\\p{L}#*_@!$&]{1,30}[.-]?)?\\p{Nd}[\\p{L}\\p{Nd}#*_@&!]*)';
/** Figures in a row are one mask, so that a phone number or a range keeps its order. */
const NUMBER = new RegExp(
  `(?<![\\p{L}\\p{Nd}])(?:[€£$+] ?|\\[(?=\\d+\\])|\\((?=\\d+\\) ?\\d))?${FIGURE}(?:(?:[.,:/'’]| ?[-–] ?|\\p{Zs}?[()]\\p{Zs}?(?=\\d)|\\p{Zs}(?=\\d))${FIGURE})*` +
    `(?:(?<=\\[\\d+)\\]| ?(?:[€£$%]|°[CF]?|(?:[aApP]\\.[mM]\\.|[aApP][mM]|EUR|USD|GBP|CHF|PLN|zł)(?!\\p{L})))?`,
  'gu',
);
/** Translators put spaces into a mask. */
const MASK = /\[\s*(\d+)\s*\]/g;

/** `heading` is the question above the text. `secrets` are places that only the caller can know. */
export function mask(text: string, heading = '', secrets: Span[] = []): Masked {
  const spans = [
    ...secrets,
    ...findPasswords(text, heading),
    ...[PLACEHOLDER, LINK, NUMBER].flatMap((pattern) => spansOf(pattern, text)),
  ].sort((a, b) => a.start - b.start);
  const hidden: string[] = [];
  let masked = '';
  let done = 0;
  for (const { start, end } of spans) {
    if (start > done || hidden.length === 0)
      masked += `${text.slice(done, start)}[${hidden.push(text.slice(start, end))}]`;
    else hidden.push(hidden.pop() + text.slice(done, end));
    done = Math.max(done, end);
  }
  return { text: masked + text.slice(done), hidden };
}

/** Whether anything is left to translate. */
export const hasWords = ({ text }: Masked): boolean => /\p{L}/u.test(text);

/**
 * The translation with its masks filled in. Undefined unless each came back exactly once, and
 * nothing of their kind was added.
 */
export function unmask(translation: string, { text, hidden }: Masked): string | undefined {
  const returned = Array.from(translation.matchAll(MASK), ([, number]) => Number(number));
  const isWhole =
    returned.length === hidden.length && hidden.every((_, at) => returned.includes(at + 1));
  const rest = translation.replace(MASK, ' ');
  const hasAdded = /\p{Nd}|\{\{|\0/u.test(rest) || rest.search(LINK) >= 0;
  const isLost = /\p{L}/u.test(text) && !/\p{L}/u.test(rest);
  const hasRunOn = translation.length > 3 * text.length + 100;
  if (!isWhole || hasAdded || isLost || hasRunOn) return undefined;
  return translation.replace(MASK, (_, number: string) => hidden[Number(number) - 1] ?? '').trim();
}

/** Undefined unless all of a text's parts can be used. */
export function unmaskAll(translations: string[], masked: Masked[]): string[] | undefined {
  const parts = masked.flatMap((part, at) => unmask(translations[at] ?? '', part) || []);
  return parts.length === masked.length && translations.length === masked.length
    ? parts
    : undefined;
}

export const placeholdersIn = (text: string): string[] => text.match(PLACEHOLDER) ?? [];
