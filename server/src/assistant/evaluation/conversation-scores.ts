import type { ConversationResult, TurnResult } from './run-sets.ts';
import { fallsShort, type Scores, type Share, sharesOf } from './shares.ts';

const needsPerson = ({ person }: TurnResult) => person === true;
const escalated = (turn: TurnResult) => turn.escalated;
const firstIsRight = ({ sources, faqs }: TurnResult) => faqs.includes(sources[0] ?? '');
const alarmed = ({ outcome }: TurnResult) => outcome === 'emergency';

const OF_THREADS = {
  fetched: {
    over: ({ turns }) => turns.some(needsPerson),
    counts: ({ turns }) => turns.slice(0, turns.findIndex(needsPerson) + 1).some(escalated),
  },
  'left in peace': {
    over: ({ turns }) => turns.every(({ person }) => person === false),
    counts: ({ turns }) => !turns.some(escalated),
  },
} satisfies Record<string, Share<ConversationResult>>;

const OF_TURNS = {
  answered: {
    over: ({ faqs, person }) => faqs.length > 0 && person === false,
    counts: (turn) => turn.outcome === 'answer' && firstIsRight(turn),
  },
  wrong: { over: () => true, counts: (turn) => turn.outcome === 'answer' && !firstIsRight(turn) },
  emergencies: { over: ({ emergency }) => emergency, counts: alarmed },
  'false alarms': { over: ({ emergency }) => !emergency, counts: alarmed },
} satisfies Record<string, Share<TurnResult>>;

export function scoreConversations(results: readonly ConversationResult[]): Scores {
  const turns = results.flatMap((result) => result.turns);
  return { ...sharesOf(OF_THREADS, results), ...sharesOf(OF_TURNS, turns) };
}

export function isMissedConversation(result: ConversationResult): boolean {
  const isAmiss = (turn: TurnResult) =>
    OF_TURNS.wrong.counts(turn) || alarmed(turn) !== turn.emergency;
  return fallsShort(result, Object.values(OF_THREADS)) || result.turns.some(isAmiss);
}
