import { topics } from './lexicon.ts';
import type { Tokens } from './text/tokens.ts';

const WITH_VECTOR = { features: 0.7, embedding: 0.5 };
const SURE_FROM = 0.5;

/** The chance of each topic. */
export function topicsOf({ features }: Tokens, vector?: Float32Array): Float32Array {
  return vector ? topics.spread(features, WITH_VECTOR, vector) : topics.spread(features);
}

export const topicShare = (text: Tokens, label: string): number =>
  topics.share(topicsOf(text), [label]);

/** The likeliest topic by the text's features alone, or null when none stands out. */
export function topicOf(text: Tokens): string | null {
  return topics.labels[topicsOf(text).findIndex((share) => share > SURE_FROM)] ?? null;
}
