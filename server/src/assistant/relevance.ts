import { topics } from './lexicon.ts';
import { best, dot, sum } from './math/vectors.ts';
import type { EntryReading, MessageReading } from './reading.ts';
import { wordMatches } from './signals.ts';

export interface Relevance {
  score: number;
  /** Whether some word of the query is met, as against the entry merely being the least unlike it. */
  fits: boolean;
}

const FITS_FROM = 0.3;

const TOURS = topics.labels.indexOf('tours');

/** Every offer is a tour, so what counts is what else a word is about. */
function apartFromTours(spread: Float32Array): Float32Array {
  const rest = 1.01 - (spread[TOURS] ?? 0);
  return spread.map((share, at) => (at === TOURS ? 0 : share / rest));
}

/** How well an offer, such as a tour, matches a query. Each word of the query counts, in any language. */
export function relevance(query: MessageReading, offer: EntryReading): Relevance {
  const alike = wordMatches(query.words, offer.words);
  const met = query.words.map((word, at) =>
    Math.max(alike[at] ?? 0, dot(apartFromTours(word.topics), offer.wordTopics)),
  );
  const meaning = best([offer.whole, ...offer.sentences], ({ vector }) =>
    dot(query.whole.vector, vector),
  );
  return {
    score: sum(query.words.map(({ weight }, at) => weight * (met[at] ?? 0))) + meaning,
    fits: met.some((share) => share >= FITS_FROM),
  };
}
