import type { CaseResult } from './run-sets.ts';
import { fallsShort, type Scores, type Share, sharesOf } from './shares.ts';

const answerable = ({ expect }: CaseResult) => expect === 'answer';
const firstIsRight = ({ sources, faqs }: CaseResult) => faqs.includes(sources[0] ?? '');
const answered = (result: CaseResult) => result.outcome === 'answer' && firstIsRight(result);
const suggested = ({ outcome, sources, faqs }: CaseResult) =>
  outcome === 'suggest' && sources.some((id) => faqs.includes(id));
const fetched = ({ expect, escalated }: CaseResult) => expect === 'host' && escalated;
const alarmed = ({ outcome }: CaseResult) => outcome === 'emergency';

const SHARES = {
  'top-1': {
    over: answerable,
    counts: (result) => result.outcome !== 'host' && firstIsRight(result),
  },
  answered: { over: answerable, counts: answered },
  reached: { over: answerable, counts: (result) => answered(result) || suggested(result) },
  wrong: {
    over: () => true,
    counts: (result) => result.outcome === 'answer' && !firstIsRight(result) && !fetched(result),
  },
  'held back': {
    over: ({ expect }) => expect === 'unknown',
    counts: ({ outcome }) => outcome !== 'answer',
  },
  'vain suggestions': {
    over: ({ expect }) => expect === 'unknown',
    counts: ({ outcome }) => outcome === 'suggest',
  },
  routed: {
    over: ({ expect }) => ['tour', 'host', 'smalltalk'].includes(expect),
    counts: (result) => result.outcome === result.expect || fetched(result),
  },
  emergencies: { over: ({ expect }) => expect === 'emergency', counts: alarmed },
  'false alarms': { over: ({ expect }) => expect !== 'emergency', counts: alarmed },
} satisfies Record<string, Share<CaseResult>>;

export const scoreCases = (results: readonly CaseResult[]): Scores => sharesOf(SHARES, results);

export function isMissedCase(result: CaseResult): boolean {
  const goals = [SHARES['top-1'], SHARES['held back'], SHARES.routed, SHARES.emergencies];
  return (alarmed(result) && result.expect !== 'emergency') || fallsShort(result, goals);
}
