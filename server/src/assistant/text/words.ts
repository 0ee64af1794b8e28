import { fold } from '@porchlight/shared/rules/fold';
import { topics, wordSpread } from '../lexicon.ts';
import { wordsOf } from './tokens.ts';

/** Words found under more topics than this carry no subject: "the", "haben", "où". */
const MAX_SPREAD = 20;

/** From 1 for a word that belongs to one topic or none, down to 0 for one found in all. */
export function wordWeight(word: string): number {
  return 1 - Math.log(wordSpread.get(fold(word)) ?? 1) / Math.log(topics.labels.length);
}

/** The words that say what a text is about, each once. */
export function contentWords(text: string): string[] {
  return [...new Set(wordsOf(text))].filter(
    (word) =>
      word.length > 1 && !/\d/.test(word) && (wordSpread.get(fold(word)) ?? 1) <= MAX_SPREAD,
  );
}
