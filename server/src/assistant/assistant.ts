import { fold } from '@porchlight/shared/rules/fold';
import { reportsDanger } from './emergency-rules.ts';
import { reportsUncoveredFault } from './fault-rules.ts';
import { type JudgeWeights, judge } from './judge.ts';
import { type ReadEntry, rank, Shelf } from './ranking.ts';
import { readMessage } from './reading.ts';
import { questionsIn } from './text/questions.ts';
import { wordsOf } from './text/tokens.ts';
import type { Embed, Entry, Verdict } from './verdict.ts';
import trained from './weights/judge.json';

const plain = (text: string) => wordsOf(fold(text)).join(' ');

/** Answers from the entries that it is handed, and knows nothing else. */
export class Assistant<E extends Entry> {
  readonly entries: readonly E[];
  private readonly shelf: Shelf<E>;
  private readonly weights: JudgeWeights;
  private readonly byWording: Map<string, E>;

  /** An entry may come once for each of its wordings. `embed` must be the one that read them. */
  constructor(
    items: readonly ReadEntry<E>[],
    private readonly embed: Embed | undefined,
  ) {
    this.entries = [...new Set(items.map(({ entry }) => entry))];
    // Reversed, so that of two entries with one question the host's first is kept.
    this.byWording = new Map(
      items.map(({ entry, reading }) => [plain(reading.wording), entry] as const).reverse(),
    );
    this.shelf = new Shelf(items);
    this.weights = embed ? trained.semantic : trained.keyword;
  }

  /** `earlier` holds the guest's previous messages, oldest first. */
  async consider(text: string, earlier: readonly string[] = []): Promise<Verdict<E>> {
    if (reportsDanger(text)) return { outcome: 'emergency' };
    if (!plain(text)) return { outcome: 'smalltalk', kind: 'greeting' };

    const whole = await this.considerOne(text, earlier.at(-1));
    if (this.byWording.has(plain(text))) return whole;
    if (whole.outcome === 'answer' && reportsUncoveredFault(text, whole.entries))
      return { outcome: 'host' };
    const questions = questionsIn(text);
    if (questions.length === 1 || whole.outcome === 'emergency' || whole.outcome === 'host')
      return whole;
    return (await this.answerEach(questions, earlier.at(-1))) ?? whole;
  }

  private async considerOne(text: string, previous: string | undefined): Promise<Verdict<E>> {
    const verbatim = this.byWording.get(plain(text));
    if (verbatim)
      return { outcome: 'answer', entries: [verbatim], candidates: [verbatim], confidence: 1 };
    const message = await readMessage(text, previous, this.embed);
    return judge(message, rank(this.shelf.candidates(message), this.weights.ranker), this.weights);
  }

  /** Several answers, if the questions are surely answered by different entries. */
  private async answerEach(
    questions: string[],
    previous: string | undefined,
  ): Promise<Verdict<E> | undefined> {
    const verdicts = await Promise.all(
      questions.map((question, at) => this.considerOne(question, questions[at - 1] ?? previous)),
    );
    const answers = verdicts.flatMap((verdict) => (verdict.outcome === 'answer' ? [verdict] : []));
    const entries = [...new Set(answers.flatMap((answer) => answer.entries))];
    if (entries.length < 2) return undefined;
    return {
      outcome: 'answer',
      entries,
      candidates: entries,
      confidence: Math.min(...answers.map(({ confidence }) => confidence)),
    };
  }
}
