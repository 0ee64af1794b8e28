import { aspects, topics } from './lexicon.ts';
import { best, softmax } from './math/vectors.ts';
import { type Ranked, weigh } from './ranking.ts';
import type { MessageReading } from './reading.ts';
import type { Signals } from './signals.ts';
import type { Entry, Verdict } from './verdict.ts';

/** `first`: the best entry answers the message. `other`: another one does. `none`: none does. */
export const SITUATIONS = [
  'first',
  'other',
  'none',
  'host',
  'tour',
  'smalltalk',
  'emergency',
] as const;
export type Situation = (typeof SITUATIONS)[number];

/** What `npm run train` learns from the tuning homes, once with the model and once without. */
export interface JudgeWeights {
  ranker: Signals;
  situations: Record<Situation, Signals>;
}

const INTENTS = {
  host: ['want-a-person', 'money-dispute', 'change-booking', 'complaint', 'damage'],
  tour: ['tours'],
  smalltalk: ['greeting', 'thanks-and-goodbye'],
  emergency: ['emergency'],
  offTopic: ['off-topic'],
};

/** The least chance at which each outcome is chosen. A missed emergency costs most. */
const THRESHOLDS = { emergency: 0.3, answer: 0.72, intent: 0.4, suggest: 0.12 };
const MAX_SUGGESTIONS = 3;
const MAX_CANDIDATES = 5;
/** Entries this much less likely than the best are noise, not suggestions. */
const MIN_SUGGESTION_SHARE = 0.01;

/** What is known of a message and its best entries, when deciding what to do with it. */
export function evidence<E extends Entry>(
  message: MessageReading,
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
  };
  for (const [name, labels] of Object.entries(INTENTS)) {
    const share = topics.share(message.whole.topics, labels);
    signals[`intent.${name}`] = Math.sqrt(share);
    signals[`intent.${name}.log`] = Math.log(share + 0.001) / 7;
    signals[`intent.${name}.part`] = best(message.parts, (part) =>
      topics.share(part.topics, labels),
    );
  }
  for (const label of aspects.labels) {
    signals[`asks.${label}`] = aspects.share(message.focus.aspects, [label]);
  }
  return signals;
}

/** Instructions for a thing do not settle a report that it is broken, unless they speak of faults too. */
function isUnsettledFault({ isQuestion }: MessageReading, signals: Signals): boolean {
  return (
    !isQuestion && (signals['asks.trouble'] ?? 0) >= 0.6 && (signals['aspect.passage'] ?? 0) < 0.35
  );
}

export function judge<E extends Entry>(
  message: MessageReading,
  ranked: readonly Ranked<E>[],
  weights: JudgeWeights,
): Verdict<E> {
  const signals = evidence(message, ranked);
  const chances = softmax(
    Float32Array.from(SITUATIONS, (name) => weigh(weights.situations[name], signals)),
  );
  const chance = (situation: Situation) => chances[SITUATIONS.indexOf(situation)] ?? 0;
  const confidence = chance('first');
  const candidates = ranked.slice(0, MAX_CANDIDATES).map(({ entry }) => entry);
  const entries = ranked
    .filter(({ share }) => share >= MIN_SUGGESTION_SHARE)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ entry }) => entry);

  if (chance('emergency') >= THRESHOLDS.emergency) return { outcome: 'emergency' };
  if (isUnsettledFault(message, signals)) return { outcome: 'host' };
  if (entries.length > 0 && confidence >= THRESHOLDS.answer) {
    return { outcome: 'answer', entries: entries.slice(0, 1), candidates, confidence };
  }
  if (chance('host') >= THRESHOLDS.intent) return { outcome: 'host' };
  if (chance('tour') >= THRESHOLDS.intent) return { outcome: 'tour' };
  if (chance('smalltalk') >= THRESHOLDS.intent) {
    const share = (label: string) => topics.share(message.whole.topics, [label]);
    const kind = share('greeting') > share('thanks-and-goodbye') ? 'greeting' : 'thanks';
    return { outcome: 'smalltalk', kind };
  }
  if (entries.length > 0 && confidence + chance('other') >= THRESHOLDS.suggest) {
    return { outcome: 'suggest', entries, candidates, confidence };
  }
  return { outcome: 'unknown' };
}
