import { softmax } from './math/vectors.ts';
import type { EntryReading, MessageReading } from './reading.ts';
import { measure, type Rarity, roughScore, type Signals } from './signals.ts';
import type { Entry } from './verdict.ts';

export interface ReadEntry<E extends Entry> {
  entry: E;
  reading: EntryReading;
}

export interface Candidate<E extends Entry> {
  entry: E;
  signals: Signals;
}

export interface Ranked<E extends Entry> extends Candidate<E> {
  score: number;
  /** The chance that this is the right entry, given that one of them is. */
  share: number;
}

const SHORTLIST = 12;

export function weigh(weights: Signals, signals: Signals): number {
  let total = 0;
  for (const name in weights) total += (weights[name] ?? 0) * (signals[name] ?? 0);
  return total;
}

/** The entries that one caller may see, ready to be searched. */
export class Shelf<E extends Entry> {
  private readonly rarity: Rarity;

  constructor(private readonly items: readonly ReadEntry<E>[]) {
    const counts = new Map<string, number>();
    for (const { reading } of items) {
      for (const gram of reading.grams) counts.set(gram, (counts.get(gram) ?? 0) + 1);
    }
    const size = items.length + 2;
    this.rarity = (gram) => 1 - Math.log(counts.get(gram) ?? 1) / Math.log(size);
  }

  candidates(message: MessageReading): Candidate<E>[] {
    const seen = new Set<E>();
    const shortlist = this.items
      .map((item) => ({ ...item, score: roughScore(message, item.reading, this.rarity) }))
      .sort((a, b) => b.score - a.score)
      // An entry competes in its best wording only, or it would split its own share.
      .filter(({ entry }) => seen.size < SHORTLIST && !seen.has(entry) && seen.add(entry));
    const signals = measure(
      message,
      shortlist.map(({ reading }) => reading),
      this.rarity,
    );
    return shortlist.map(({ entry }, at) => ({ entry, signals: signals[at] ?? {} }));
  }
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
