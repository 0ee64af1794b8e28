import { topics } from './lexicon.ts';
import { best, dot, sum } from './math/vectors.ts';
import type { EntryReading, MessageReading } from './reading.ts';
import { wordMatches } from './signals.ts';

export interface Relevance {
  score: number;
  /** Whether some word of the wish is met, as against the entry merely being the least unlike it. */
  fits: boolean;
}

const FITS_FROM = 0.3;

const TOURS = topics.labels.indexOf('tours');

/** Every offer is a tour, so what counts is what else a word is about. */
function apartFromTours(spread: Float32Array): Float32Array {
  const rest = 1.01 - (spread[TOURS] ?? 0);
  return spread.map((share, at) => (at === TOURS ? 0 : share / rest));
}

/** How well an offer, such as a tour, meets a wish. Each wished word counts, in any language. */
export function relevance(wish: MessageReading, offer: EntryReading): Relevance {
  const alike = wordMatches(wish.words, offer.words);
  const met = wish.words.map((word, at) =>
    Math.max(alike[at] ?? 0, dot(apartFromTours(word.topics), offer.wordTopics)),
  );
  const meaning = best([offer.whole, ...offer.sentences], ({ vector }) =>
    dot(wish.whole.vector, vector),
  );
  return {
    score: sum(wish.words.map(({ weight }, at) => weight * (met[at] ?? 0))) + meaning,
    fits: met.some((share) => share >= FITS_FROM),
  };
}
