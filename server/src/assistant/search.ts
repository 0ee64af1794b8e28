import { type Analysis, analyse } from './analysis.ts';
import { checkBest, isInDoubt } from './checking.ts';
import { type Judgement, judge, type StageWeights } from './judge.ts';
import { isInTrouble, needOf } from './needs.ts';
import { type ReadEntry, shortlist } from './ranking.ts';
import type { EntryReading } from './reading.ts';
import { isOpposite, namesOnly } from './subject.ts';
import { questionsIn } from './text/questions.ts';
import { plainOf } from './text/tokens.ts';
import type { Entry, OpenPart } from './verdict.ts';

/** Which of the host's entries fit a message. */
export interface Match<E extends Entry> {
  fit: 'sure' | 'likely' | 'withheld' | 'none';
  /** The answers if it is sure, and otherwise the likeliest, best first. */
  entries: E[];
  /** The best few whatever the fit. */
  candidates: E[];
  confidence: number;
  openParts: OpenPart<E>[];
}

export type Filter<E extends Entry> = (item: ReadEntry<E>) => boolean;

export const MAX_SUGGESTIONS = 3;
const MAX_CANDIDATES = 5;

export function matchOf<E extends Entry>(entries: E[], fit: Match<E>['fit'] = 'sure'): Match<E> {
  const confidence = Number(fit === 'sure' && entries.length > 0);
  const isEmpty = entries.length === 0 && fit !== 'withheld';
  return { fit: isEmpty ? 'none' : fit, entries, candidates: entries, confidence, openParts: [] };
}

/** Finds the entries that answer a message. */
export class Search<E extends Entry> {
  private readonly isEmbedded: boolean;
  private readonly byWording: Map<string, E>;
  private readonly readings: Map<E, EntryReading>;

  /** A `sealed` entry can be found to be the answer, and is never returned. */
  constructor(
    private readonly items: readonly ReadEntry<E>[],
    private readonly sealed: ReadonlySet<E>,
    private readonly weights: StageWeights,
    /** Has the last word on each question. */
    private readonly weigh: (question: Analysis, found: Match<E>) => Promise<Match<E>>,
  ) {
    // Reversed, so that of two with one key the host's first is kept.
    const reversed = items.toReversed();
    this.byWording = new Map(reversed.map((item) => [plainOf(item.reading.question), item.entry]));
    this.readings = new Map(reversed.map(({ entry, reading }) => [entry, reading]));
    this.isEmbedded = items.every(({ reading }) => reading.vectors);
  }

  readingOf(entry: E): EntryReading | undefined {
    return this.readings.get(entry);
  }

  /** The open entry whose question the message repeats word for word. */
  verbatim(message: Analysis): E | undefined {
    const entry = this.byWording.get(message.plain);
    return entry && !this.sealed.has(entry) ? entry : undefined;
  }

  /** A message of several questions is searched for each. */
  async match(message: Analysis, only?: Filter<E>): Promise<Match<E>> {
    const questions = this.verbatim(message) ? [] : questionsIn(message.text);
    const several = questions.length > 1 && (await this.matchEach(questions, message));
    return several || this.matchOne(message, only);
  }

  /** The likeliest of these, however unlikely. */
  async bestOf(message: Analysis, entries: readonly E[]): Promise<E[]> {
    if (entries.length < 2) return [...entries];
    const { ranked } = await this.find(message, ({ entry }) => entries.includes(entry));
    return ranked.slice(0, 1).map(({ entry }) => entry);
  }

  private async matchOne(message: Analysis, only: Filter<E> = () => true): Promise<Match<E>> {
    const verbatim = this.verbatim(message);
    if (verbatim && !verbatim.essential) return matchOf([verbatim]);
    return this.weigh(message, verbatim ? matchOf([verbatim]) : await this.look(message, only));
  }

  private async look(message: Analysis, only: Filter<E>): Promise<Match<E>> {
    let judged = await this.find(message, only);
    const [first, second] = judged.ranked.map(({ entry }) => entry);
    if (first && this.sealed.has(first) && judged.fit !== 'none') return matchOf([], 'withheld');
    const isOpen: Filter<E> = (item) => only(item) && !this.sealed.has(item.entry);
    if (judged.ranked.some(({ entry }) => this.sealed.has(entry)))
      judged = await this.find(message, isOpen);

    // An FAQ and an essential on one subject split the match, and neither would be sure enough alone.
    const isSplit =
      judged.fit === 'likely' && Boolean(first?.essential) !== Boolean(second?.essential);
    // An essential has many wordings, so it also outdoes an FAQ that is more to the point.
    const [best, ...others] = judged.ranked;
    const read = await message.read();
    const named = others.filter(
      (it) =>
        best?.entry.essential && !it.entry.essential && namesOnly(read, it.reading, best.reading),
    );
    if (isSplit || named.length > 0) {
      const faqs = await this.find(message, (item) => isOpen(item) && !item.entry.essential);
      const rivals = [...(isSplit ? [first, second] : []), ...named.map(({ entry }) => entry)];
      if (faqs.fit === 'sure' && rivals.includes(faqs.ranked[0]?.entry)) judged = faqs;
    }

    const { fit, ranked, confidence } = await this.check(message, judged);
    const candidates = ranked.slice(0, MAX_CANDIDATES).map(({ entry }) => entry);
    const entries = candidates.slice(0, { sure: 1, likely: MAX_SUGGESTIONS, none: 0 }[fit]);
    return { fit, entries, candidates, confidence, openParts: [] };
  }

  private async find(message: Analysis, only: Filter<E>): Promise<Judgement<E>> {
    const [needs, read] = await Promise.all([message.needs(), message.read()]);
    const reading = this.isEmbedded ? read : { ...read, vector: undefined };
    const candidates = shortlist(reading, this.items.filter(only)).filter(
      (candidate) => !isOpposite(reading, candidate.reading),
    );
    const stage = reading.vector ? 'embedder' : 'keywords';
    return judge(reading, needs, candidates, stage, this.weights);
  }

  /** The reader's judgement where there is doubt and the reader is to be had. */
  private async check(message: Analysis, found: Judgement<E>): Promise<Judgement<E>> {
    const checked = isInDoubt(found) && (await checkBest(message, found.ranked));
    if (!checked) return found;
    const [needs, reading] = await Promise.all([message.needs(), message.read()]);
    const judged = judge(reading, needs, checked, 'reader', this.weights);
    return { ...judged, ranked: [...judged.ranked, ...found.ranked.slice(checked.length)] };
  }

  /** Undefined unless one question is surely answered, and another is on something else. */
  private async matchEach(questions: string[], { previous, model }: Analysis) {
    const parts = await Promise.all(
      questions.map(async (text, at) => {
        const part = analyse(text, questions[at - 1] ?? previous, model);
        const match = await this.matchOne(part);
        return { ...match, text, need: needOf(await part.needs()) };
      }),
    );
    const answered = parts.filter(({ fit }) => fit === 'sure');
    const entries = [...new Set(answered.flatMap((part) => part.entries))];
    const openParts = parts.flatMap(({ text, need, fit, entries: suggestions }): OpenPart<E>[] => {
      const isCovered = suggestions.slice(0, 1).some((entry) => entries.includes(entry));
      if (fit === 'sure' || need === 'smalltalk' || isCovered) return [];
      return [
        isInTrouble(need) ? { text, fit: 'host', suggestions: [] } : { text, fit, suggestions },
      ];
    });
    if (entries.length === 0 || entries.length + openParts.length < 2) return undefined;
    const confidence = Math.min(...answered.map((part) => part.confidence));
    return { ...matchOf(entries), confidence, openParts };
  }
}
