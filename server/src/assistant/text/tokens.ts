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

const HASH_START = 0x811c9dc5;
const hashNext = (hash: number, code: number) => Math.imul(hash ^ code, 0x01000193);
/** To 30 bits, which V8 holds without allocating. */
const hashEnd = (hash: number) => (hash ^ (hash >>> 15)) & 0x3fffffff;

/** A feature is known by its FNV-1a hash. As strings, those of a few hundred homes fill a gigabyte. */
export function featureOf(text: string): number {
  let hash = HASH_START;
  for (let at = 0; at < text.length; at++) hash = hashNext(hash, text.charCodeAt(at));
  return hashEnd(hash);
}

/** Character 3- to 5-grams, which survive typos, endings and compounds. `_` marks a word's edge. */
export function gramsOf(foldedWords: readonly string[]): Set<number> {
  const grams = new Set<number>();
  for (const word of foldedWords) {
    const edged = `_${word}_`;
    for (let start = 0; start < edged.length - 2; start++) {
      let hash = HASH_START;
      for (let at = start; at < Math.min(start + 5, edged.length); at++) {
        hash = hashNext(hash, edged.charCodeAt(at));
        if (at - start >= 2) grams.add(hashEnd(hash));
      }
    }
  }
  return grams;
}

/** Features in rising order, which is small to keep and quick to compare. */
export type Grams = Int32Array;

export const sorted = (features: Iterable<number>): Grams => new Int32Array(features).sort();

/** Calls `visit` with the place in `grams` of each that `others` holds too. */
export function visitShared(grams: Grams, others: Grams, visit: (at: number) => void): void {
  for (let at = 0, other = 0; at < grams.length; at++) {
    while (other < others.length && (others[other] as number) < (grams[at] as number)) other++;
    if (other < others.length && others[other] === grams[at]) visit(at);
  }
}

export function countShared(grams: Grams, others: Grams): number {
  let count = 0;
  visitShared(grams, others, () => count++);
  return count;
}

/** A text in each of the forms that rules and classifiers read. */
export interface Tokens {
  text: string;
  folded: string;
  /** The folded words, with one space between them and no punctuation. */
  plain: string;
  /** Grams, with whole words and pairs of words for what word order says. */
  features: ReadonlySet<number>;
}

export function tokenize(text: string): Tokens {
  const folded = fold(text);
  const words = wordsOf(folded);
  const features = gramsOf(words);
  words.forEach((word, at) => {
    features.add(featureOf(`_${word}_`)).add(featureOf(`${words[at - 1] ?? '^'} ${word}`));
  });
  return { text, folded, plain: words.join(' '), features };
}

export const plainOf = (text: string): string => wordsOf(fold(text)).join(' ');

export function sentencesOf(text: string): string[] {
  return text
    .split(/(?<=[.!?;])\s+(?!\p{Ll}|\d)|(?<=[!?;]|\p{L}{4}\.)\s+|\s*\n+\s*/u)
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}
