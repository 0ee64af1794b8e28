import { type Analysis, analyse } from './analysis.ts';
import { reportsUncoveredFault } from './fault-rules.ts';
import { type JudgeWeights, judge } from './judge.ts';
import { type ReadEntry, rank, SearchIndex } from './ranking.ts';

import { questionsIn } from './text/questions.ts';
import { plainOf } from './text/tokens.ts';
import type { Embed, Entry, Verdict } from './verdict.ts';
import trained from './weights/judge.json';

/** Answers from the entries that it is handed, and knows nothing else. */
export class Assistant<E extends Entry> {
  readonly entries: readonly E[];
  private readonly searchIndex: SearchIndex<E>;
  private readonly weights: JudgeWeights;
  private readonly byWording: Map<string, E>;

  /** An entry may come once for each of its wordings. `embed` must be the one that read them. */
  constructor(
    readonly items: readonly ReadEntry<E>[],
    private readonly embed: Embed | undefined,
  ) {
    this.entries = [...new Set(items.map(({ entry }) => entry))];
    // Reversed, so that of two entries with one question the host's first is kept.
    this.byWording = new Map(
      items.map(({ entry, reading }) => [plainOf(reading.wording), entry] as const).reverse(),
    );
    this.searchIndex = new SearchIndex(items);
    this.weights = embed ? trained.semantic : trained.keyword;
  }

  async consider(message: Analysis): Promise<Verdict<E>> {
    if (message.isDanger) return { outcome: 'emergency' };
    if (!message.plain) return { outcome: 'smalltalk', kind: 'greeting' };

    const whole = await this.considerOne(message);
    if (this.byWording.has(message.plain)) return whole;
    if (whole.outcome === 'answer' && reportsUncoveredFault(message, whole.entries))
      return { outcome: 'host' };
    const questions = questionsIn(message.text);
    if (questions.length === 1 || whole.outcome === 'emergency' || whole.outcome === 'host')
      return whole;
    return (await this.answerEach(questions, message.previous)) ?? whole;
  }

  private async considerOne(message: Analysis): Promise<Verdict<E>> {
    const verbatim = this.byWording.get(message.plain);
    if (verbatim)
      return { outcome: 'answer', entries: [verbatim], candidates: [verbatim], confidence: 1 };
    const reading = await message.read(this.embed);
    return judge(
      reading,
      rank(this.searchIndex.candidates(reading), this.weights.ranker),
      this.weights,
    );
  }

  /** Several answers, if the questions are surely answered by different entries. */
  private async answerEach(
    questions: string[],
    previous: string | undefined,
  ): Promise<Verdict<E> | undefined> {
    const verdicts = await Promise.all(
      questions.map((question, at) =>
        this.considerOne(analyse(question, questions[at - 1] ?? previous)),
      ),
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
