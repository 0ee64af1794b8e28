import { fold } from '@porchlight/shared/rules/fold';
import { LRUCache } from 'lru-cache';
import { topics, wordSpread } from '../lexicon.ts';
import { best, dot } from '../math/vectors.ts';
import type { Embed } from '../model.ts';
import { topicsOf } from '../topic.ts';
import { countShared, type Grams, gramsOf, sorted, tokenize, wordsOf } from './tokens.ts';

export interface Word {
  text: string;
  grams: Grams;
  /** From 1 for a word that belongs to one topic or none, down to 0 for one found in all. */
  weight: number;
  topics: Float32Array;
  vector?: Float32Array;
}

/** Words found under more topics than this carry no subject: "the", "haben", "où". */
const MAX_SPREAD = 20;

const spreadOf = (word: string) => wordSpread.get(fold(word)) ?? 1;

/** The words that say what a text is about, each once. */
export function contentWords(text: string): string[] {
  return [...new Set(wordsOf(text))].filter(
    (word) => word.length > 1 && !/\d/.test(word) && spreadOf(word) <= MAX_SPREAD,
  );
}

/** Most words of a new text have been read before. */
const vocabulary = new LRUCache<string, Word>({
  max: 15_000,
  memoMethod: (text) => ({
    text,
    grams: sorted(gramsOf(wordsOf(fold(text)))),
    weight: 1 - Math.log(spreadOf(text)) / Math.log(topics.labels.length),
    topics: topicsOf(tokenize(text)),
  }),
});

export const readWords = (text: string): Word[] =>
  contentWords(text).map((word) => vocabulary.memo(word));

/** With their vectors, words also match their translations. */
export async function embedWords(words: Word[], embed: Embed): Promise<Word[]> {
  const vectors = await embed(words.map(({ text }) => ({ context: '', text })));
  if (!vectors) return words;
  return words.map((word, at) => {
    const vector = vectors[at];
    return { ...word, vector, topics: topicsOf(tokenize(word.text), vector) };
  });
}

/** 1 for the same word, or a near spelling or translation of it; 0 for an unrelated one. */
function likeness(a: Word, b: Word): number {
  const spelling = countShared(a.grams, b.grams) / Math.sqrt(a.grams.length * b.grams.length);
  const cosine = a.vector && b.vector ? dot(a.vector, b.vector) : 0;
  return Math.max(spelling, (cosine - 0.4) / 0.6) ** 2;
}

/** How well `others` match each of the words. */
export function wordMatches(words: readonly Word[], others: readonly Word[]): number[] {
  return words.map((word) => best(others, (other) => likeness(word, other)));
}
