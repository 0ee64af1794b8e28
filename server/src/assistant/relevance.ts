import { topics } from './lexicon.ts';
import { best, dot, envelope, sum } from './math/vectors.ts';
import type { Embed } from './model.ts';
import { entryPassages, textOf } from './reading.ts';
import { embedWords, readWords, type Word, wordMatches } from './text/words.ts';
import type { Entry } from './verdict.ts';

/** An offer such as a tour, or a query for one. Without the model it has no vectors. */
export interface OfferReading {
  words: Word[];
  vectors: Float32Array[] | undefined;
}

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

export async function readOffer(offer: Entry, embed: Embed): Promise<OfferReading> {
  const words = await embedWords(readWords(textOf(offer)), embed);
  return { words, vectors: await embed(entryPassages(offer)) };
}

/** How well an offer matches a query. Each word of the query counts, in any language. */
export function relevance(query: OfferReading, offer: OfferReading): Relevance {
  const offered = envelope(offer.words.map((word) => word.topics));
  const alike = wordMatches(query.words, offer.words);
  const met = query.words.map((word, at) =>
    Math.max(alike[at] ?? 0, dot(offered, apartFromTours(word.topics))),
  );
  const [asked] = query.vectors ?? [];
  const meaning = asked ? best(offer.vectors ?? [], (vector) => dot(asked, vector)) : 0;
  return {
    score: sum(query.words.map(({ weight }, at) => weight * (met[at] ?? 0))) + meaning,
    fits: met.some((share) => share >= FITS_FROM),
  };
}
