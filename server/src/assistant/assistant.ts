import { fold } from '@porchlight/shared/rules/fold';
import { reportsDanger } from './emergency-rules.ts';
import { type JudgeWeights, judge } from './judge.ts';
import { type ReadEntry, rank, Shelf } from './ranking.ts';
import { readMessage } from './reading.ts';
import { wordsOf } from './text/tokens.ts';
import type { Embed, Entry, Verdict } from './verdict.ts';
import trained from './weights/judge.json';

const plain = (text: string) => wordsOf(fold(text)).join(' ');

/** Answers from the entries that it is handed, and knows nothing else. */
export class Assistant<E extends Entry> {
  readonly entries: readonly E[];
  private readonly shelf: Shelf<E>;
  private readonly weights: JudgeWeights;
  private readonly questions: readonly string[];

  /** `embed` must be the one that the entries were read with. */
  constructor(
    items: readonly ReadEntry<E>[],
    private readonly embed: Embed | undefined,
  ) {
    this.entries = items.map(({ entry }) => entry);
    this.questions = this.entries.map(({ question }) => plain(question));
    this.shelf = new Shelf(items);
    this.weights = embed ? trained.semantic : trained.keyword;
  }

  /** `earlier` holds the guest's previous messages, oldest first. */
  async consider(text: string, earlier: readonly string[] = []): Promise<Verdict<E>> {
    if (reportsDanger(text)) return { outcome: 'emergency' };
    const asked = plain(text);
    if (!asked) return { outcome: 'smalltalk', kind: 'greeting' };

    const verbatim = this.entries.find((_, at) => this.questions[at] === asked);
    if (verbatim) return { outcome: 'answer', entries: [verbatim], confidence: 1 };

    const message = await readMessage(text, earlier.at(-1), this.embed);
    return judge(message, rank(this.shelf.candidates(message), this.weights.ranker), this.weights);
  }
}
