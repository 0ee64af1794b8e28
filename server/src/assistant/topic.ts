import { topics } from './lexicon.ts';
import type { Tokens } from './text/tokens.ts';

const FEATURES_ONLY = { features: 1.1, embedding: 0 };
const SURE_FROM = 0.5;

export function topicShare({ features }: Tokens, label: string): number {
  return topics.share(topics.spread(features, FEATURES_ONLY), [label]);
}

/** The likeliest topic by the text's features alone, or null when none stands out. */
export function topicOf({ features }: Tokens): string | null {
  const spread = topics.spread(features, FEATURES_ONLY);
  return topics.labels[spread.findIndex((share) => share > SURE_FROM)] ?? null;
}
