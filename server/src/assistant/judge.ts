import { aspects, topics } from './lexicon.ts';
import { softmax } from './math/vectors.ts';
import type { NeedChances } from './needs.ts';
import { type Candidate, type Ranked, rank, weigh } from './ranking.ts';
import type { MessageReading } from './reading.ts';
import type { Signals } from './signals.ts';
import type { Entry } from './verdict.ts';

/**
 * Which entry answers the message: the first, another, or none. A message for the `host`, or mere
 * `talk`, has none either. They are told apart so that `none` is learned from near misses alone.
 */
export const SITUATIONS = ['first', 'other', 'none', 'host', 'talk'] as const;
export type Situation = (typeof SITUATIONS)[number];

export interface JudgeWeights {
  ranker: Signals;
  situations: Record<Situation, Signals>;
}

/** How far a search has gone. Each stage knows all that the one before it does, and more. */
export type Stage = 'keywords' | 'embedder' | 'reader';

/** What `npm run train` learns from the tuning homes. */
export type StageWeights = Record<Stage, JudgeWeights>;

/** How well the knowledge fits a message. Whether a person is needed is another question. */
export interface Judgement<E extends Entry> {
  stage: Stage;
  fit: 'sure' | 'likely' | 'none';
  /** Best first, without those that are only noise. */
  ranked: Ranked<E>[];
  /** The chance that the first answers the message. */
  confidence: number;
  /** The chance that any of them does. */
  hope: number;
}

/**
 * The least chances at which the best entry is an answer, and at which the best few are worth
 * suggesting. The bar is highest where a doubt went unchecked; keywords would seldom clear it.
 */
const LEAST: Record<Stage, { sure: number; likely: number }> = {
  keywords: { sure: 0.71, likely: 0.17 },
  embedder: { sure: 0.84, likely: 0.06 },
  reader: { sure: 0.82, likely: 0.06 },
};
const MIN_SHARE = 0.002;

/** Topics on which hosts seldom write. */
const ASIDES = {
  host: ['want-a-person', 'money-dispute', 'change-booking', 'complaint', 'damage'],
  tour: ['tours'],
  smalltalk: ['greeting', 'thanks-and-goodbye'],
  offTopic: ['off-topic'],
};

/** What is known of a message and its best entries, when judging whether they answer it. */
export function evidence<E extends Entry>(
  message: MessageReading,
  needs: NeedChances,
  ranked: readonly Ranked<E>[],
): Signals {
  const [first, second] = ranked;
  const signals: Signals = {
    ...first?.signals,
    constant: 1,
    'rank.score': (first?.score ?? 0) / 10,
    // Leading a short list means little, so lead and length are weighed together.
    'rank.shortage': 1 / Math.max(ranked.length, 1),
    'rank.share': (first?.share ?? 0) * Math.min(ranked.length / 8, 1),
    'rank.margin': first && second ? Math.min(first.score - second.score, 6) / 6 : 0.5,
    'message.question': Number(message.isQuestion),
    'message.length': Math.log(1 + message.words.length) / 3,
    'message.clarity': Math.max(...message.whole.topics),
    'need.question': needs.question,
  };
  for (const [name, labels] of Object.entries(ASIDES))
    signals[`aside.${name}`] = Math.sqrt(topics.share(message.whole.topics, labels));
  for (const label of aspects.labels)
    signals[`asks.${label}`] = aspects.share(message.focus.aspects, [label]);
  return signals;
}

export function judge<E extends Entry>(
  message: MessageReading,
  needs: NeedChances,
  candidates: readonly Candidate<E>[],
  stage: Stage,
  { [stage]: weights }: StageWeights,
): Judgement<E> {
  if (candidates.length === 0) return { stage, fit: 'none', ranked: [], confidence: 0, hope: 0 };
  const ranked = rank(candidates, weights.ranker);
  const signals = evidence(message, needs, ranked);
  const [confidence = 0, other = 0] = softmax(
    Float32Array.from(SITUATIONS, (name) => weigh(weights.situations[name], signals)),
  );
  const hope = confidence + other;
  const { sure, likely } = LEAST[stage];
  return {
    stage,
    fit: confidence >= sure ? 'sure' : hope >= likely ? 'likely' : 'none',
    ranked: ranked.filter(({ share }) => share >= MIN_SHARE),
    confidence,
    hope,
  };
}
