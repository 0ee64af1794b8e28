import type { Outcome } from '@porchlight/shared/contract';
import { analyse } from '../analysis.ts';
import { Assistant } from '../assistant.ts';
import { readEntry } from '../reading.ts';
import type { Embed, Verdict } from '../verdict.ts';
import type { Case, CaseSet, LabelledEntry } from './case-set.ts';

export interface Result extends Case {
  outcome: Outcome;
  sources: LabelledEntry[];
}

interface Score {
  over: (result: Result) => boolean;
  counts: (result: Result) => boolean;
}

const answerable = ({ expect }: Result) => expect === 'answer';
const firstIsRight = ({ sources, faqs }: Result) => faqs.includes(sources[0]?.id ?? '');
const answered = (result: Result) => result.outcome === 'answer' && firstIsRight(result);
const alarmed = ({ outcome }: Result) => outcome === 'emergency';

const SCORES = {
  'top-1': { over: answerable, counts: firstIsRight },
  answered: { over: answerable, counts: answered },
  reached: {
    over: answerable,
    counts: (result) =>
      answered(result) ||
      (result.outcome === 'suggest' && result.sources.some(({ id }) => result.faqs.includes(id))),
  },
  wrong: {
    over: () => true,
    counts: (result) => result.outcome === 'answer' && !firstIsRight(result),
  },
  'held back': {
    over: ({ expect }) => expect === 'unknown',
    counts: ({ outcome }) => outcome !== 'answer',
  },
  routed: {
    over: ({ expect }) => ['tour', 'host', 'smalltalk'].includes(expect),
    // An unknown question reaches a person too.
    counts: ({ expect, outcome }) =>
      outcome === expect || (expect === 'host' && outcome === 'unknown'),
  },
  emergencies: { over: ({ expect }) => expect === 'emergency', counts: alarmed },
  'false alarms': { over: ({ expect }) => expect !== 'emergency', counts: alarmed },
} satisfies Record<string, Score>;

export type Scores = Record<keyof typeof SCORES, number | undefined>;

/** A score is undefined where no case bears on it. */
export function score(results: readonly Result[]): Scores {
  const shares = Object.entries<Score>(SCORES).map(([name, { over, counts }]) => {
    const relevant = results.filter(over);
    return [name, relevant.length ? relevant.filter(counts).length / relevant.length : undefined];
  });
  return Object.fromEntries(shares) as Scores;
}

export function isMiss(result: Result): boolean {
  const goals: Score[] = [SCORES['top-1'], SCORES['held back'], SCORES.routed, SCORES.emergencies];
  const isFalseAlarm = alarmed(result) && result.expect !== 'emergency';
  return isFalseAlarm || goals.some(({ over, counts }) => over(result) && !counts(result));
}

export function resultOf(labelled: Case, verdict: Verdict<LabelledEntry>): Result {
  return {
    ...labelled,
    outcome: verdict.outcome,
    sources: 'entries' in verdict ? verdict.entries : [],
  };
}

export async function readEntries(entries: readonly LabelledEntry[], embed: Embed | undefined) {
  const items = [];
  for (const entry of entries) items.push({ entry, reading: await readEntry(entry, embed) });
  return items;
}

/** Puts each case to the assistant in a thread of its own. */
export async function runCases(
  { properties, cases }: CaseSet,
  embed: Embed | undefined,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [key, { faqs }] of Object.entries(properties)) {
    const assistant = new Assistant(await readEntries(faqs, embed), embed);
    for (const labelled of cases.filter(({ property }) => property === key)) {
      const message = analyse(labelled.text, labelled.before.at(-1));
      results.push(resultOf(labelled, await assistant.consider(message)));
    }
  }
  return results;
}
