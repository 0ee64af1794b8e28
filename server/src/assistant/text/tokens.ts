import { fold } from '@porchlight/shared/rules/fold';

/** Words in lower case, with their accents. */
export function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Character 3- to 5-grams, which survive typos, endings and compounds. `_` marks a word's edge. */
export function gramsOf(foldedWords: readonly string[]): Set<string> {
  const grams = new Set<string>();
  for (const word of foldedWords) {
    const edged = `_${word}_`;
    for (let size = 3; size <= 5; size++) {
      for (let at = 0; at + size <= edged.length; at++) grams.add(edged.slice(at, at + size));
    }
  }
  return grams;
}

/** A text in each of the forms that rules and classifiers read. */
export interface Tokens {
  text: string;
  folded: string;
  /** The folded words, with one space between them and no punctuation. */
  plain: string;
  /** Grams, with whole words and pairs of words for what word order says. */
  features: ReadonlySet<string>;
}

export function tokenize(text: string): Tokens {
  const folded = fold(text);
  const words = wordsOf(folded);
  const features = gramsOf(words);
  words.forEach((word, at) => {
    features.add(`_${word}_`).add(`${words[at - 1] ?? '^'} ${word}`);
  });
  return { text, folded, plain: words.join(' '), features };
}

export const plainOf = (text: string): string => wordsOf(fold(text)).join(' ');

export function sentencesOf(text: string): string[] {
  return text
    .split(/(?<=[.!?;])\s+(?!\p{Ll}|\d)|(?<=[!?;]|\p{L}{4}\.)\s+|\s*\n+\s*/u)
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}
