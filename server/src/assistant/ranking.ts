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
export class SearchIndex<E extends Entry> {
  /** For each gram, its rarity and the positions of the items that hold it. */
  private readonly index = new Map<string, { rarity: number; holders: number[] }>();
  private readonly rarity: Rarity = (gram) => this.index.get(gram)?.rarity ?? 1;

  constructor(private readonly items: readonly ReadEntry<E>[]) {
    items.forEach(({ reading }, at) => {
      for (const gram of reading.grams) {
        const posting = this.index.get(gram) ?? { rarity: 1, holders: [] };
        posting.rarity = 1 - Math.log(posting.holders.push(at)) / Math.log(items.length + 2);
        this.index.set(gram, posting);
      }
    });
  }

  candidates(
    message: MessageReading,
    only: (item: ReadEntry<E>) => boolean = () => true,
  ): Candidate<E>[] {
    const covers = this.gramCovers(message);
    const seen = new Set<E>();
    const shortlist = this.items
      .map(({ entry, reading }, at) => {
        const cover = covers[at] ?? 0;
        return { entry, reading, cover, score: cover + roughScore(message, reading) };
      })
      .filter(only)
      .sort((a, b) => b.score - a.score)
      // An entry competes in its best wording only, or it would split its own share.
      .filter(({ entry }) => seen.size < SHORTLIST && !seen.has(entry) && seen.add(entry));
    const signals = measure(
      message,
      shortlist.map(({ reading }) => reading),
      this.rarity,
    );
    return shortlist.map(({ entry, cover }, at) => ({
      entry,
      signals: Object.assign(signals[at] ?? {}, { 'grams.inEntry': Math.sqrt(cover) }),
    }));
  }

  /** For each item, the share of the message's grams that it holds, rare ones counting more. */
  private gramCovers({ grams }: MessageReading): Float32Array {
    const found = new Float32Array(this.items.length);
    let total = 1e-6;
    for (const gram of grams) {
      const { rarity = 1, holders = [] } = this.index.get(gram) ?? {};
      total += rarity;
      for (const at of holders) found[at] = (found[at] as number) + rarity;
    }
    return found.map((weight) => weight / total);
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
