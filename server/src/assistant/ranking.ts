import { dot, softmax, sum } from './math/vectors.ts';
import type { EntryReading, MessageReading } from './reading.ts';
import { measure, type Signals } from './signals.ts';
import { visitShared } from './text/tokens.ts';
import type { Entry } from './verdict.ts';

export interface ReadEntry<E extends Entry> {
  entry: E;
  reading: EntryReading;
}

export interface Candidate<E extends Entry> extends ReadEntry<E> {
  signals: Signals;
}

export interface Ranked<E extends Entry> extends Candidate<E> {
  score: number;
  /** The chance that this is the right entry, given that one of them is. */
  share: number;
}

const SHORTLIST = 12;
/** As in training. */
const SHARPNESS = 20;

export function weigh(weights: Signals, signals: Signals): number {
  let total = 0;
  for (const name in weights) total += (weights[name] ?? 0) * (signals[name] ?? 0);
  return total;
}

/** For each item, the share of the message's grams that it holds, those that few items hold counting more. */
function gramCovers({ grams }: MessageReading, items: readonly ReadEntry<Entry>[]): number[] {
  const holders = new Float32Array(grams.length);
  const held = items.map(({ reading }) => {
    const places: number[] = [];
    visitShared(grams, reading.grams, (at) => {
      holders[at] = (holders[at] as number) + 1;
      places.push(at);
    });
    return places;
  });
  const rarity = holders.map((count) => 1 - Math.log(count || 1) / Math.log(items.length + 2));
  const total = sum([...rarity]) + 1e-6;
  return held.map((places) => sum(places.map((at) => rarity[at] as number)) / total);
}

/** The cosine of an entry's nearest passage, and a little more where others are near too. */
function nearness(vector: Float32Array, passages: readonly Float32Array[]): number {
  return Math.log(sum(passages.map((it) => Math.exp(SHARPNESS * dot(vector, it))))) / SHARPNESS;
}

/** The entries worth measuring in full, measured. It goes by meaning if the message has a vector. */
export function shortlist<E extends Entry>(
  message: MessageReading,
  items: readonly ReadEntry<E>[],
): Candidate<E>[] {
  const { whole, previous, vector } = message;
  const covers = gramCovers(message, items);
  const seen = new Set<E>();
  const best = items
    .map(({ entry, reading }, at) => {
      const cover = covers[at] ?? 0;
      const meaning = vector ? nearness(vector, reading.vectors ?? []) : 0;
      const topic = (topics: Float32Array) => Math.sqrt(dot(topics, reading.sentenceTopics));
      const rough =
        4 * meaning + cover + topic(whole.topics) + (previous ? topic(previous) / 2 : 0);
      return { entry, reading, cover, meaning, rough };
    })
    .sort((a, b) => b.rough - a.rough)
    // An entry competes in its best wording only, or it would split its own share.
    .filter(({ entry }) => seen.size < SHORTLIST && !seen.has(entry) && seen.add(entry));
  return best.map(({ entry, reading, cover, meaning }) => ({
    entry,
    reading,
    signals: Object.assign(measure(message, reading), {
      words: Math.sqrt(cover),
      meaning: 3 * meaning,
    }),
  }));
}

/** Best first. */
export function rank<E extends Entry>(
  candidates: readonly Candidate<E>[],
  weights: Signals,
): Ranked<E>[] {
  const scores = Float32Array.from(candidates, ({ signals }) => weigh(weights, signals));
  const shares = softmax(scores);
  return candidates
    .map((candidate, at) => ({ ...candidate, score: scores[at] ?? 0, share: shares[at] ?? 0 }))
    .sort((a, b) => b.score - a.score);
}
