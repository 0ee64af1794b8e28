import { best, dot } from './math/vectors.ts';
import type { EntryReading, MessageReading } from './reading.ts';
import { wordMatches } from './signals.ts';

export interface Relevance {
  score: number;
  /** Whether some word of the wish is met, as against the entry merely being the least unlike it. */
  fits: boolean;
}

const FITS_FROM = 0.3;

/** How well an offer, such as a tour, meets a wish. Each wished word counts, in any language. */
export function relevance(wish: MessageReading, offer: EntryReading): Relevance {
  const alike = wordMatches(wish.words, offer.words);
  const met = wish.words.map((word, at) =>
    Math.max(alike[at] ?? 0, dot(word.topics, offer.wordTopics)),
  );
  const weights = wish.words.map(({ weight }) => weight);
  const meaning = best([offer.whole, ...offer.sentences], ({ vector }) =>
    dot(wish.whole.vector, vector),
  );
  return { score: dot(weights, met) + meaning, fits: met.some((share) => share >= FITS_FROM) };
}
