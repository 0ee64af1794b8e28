import type { Outcome } from '@porchlight/shared/contract';
import type { Need } from '@porchlight/shared/rules/needs';
import { analyse } from '../analysis.ts';
import { Assistant } from '../assistant.ts';
import type { StageWeights } from '../judge.ts';
import { type Model, NO_MODEL } from '../model.ts';
import { embedEntries, readEntry } from '../reading.ts';
import { type Turn, turnOf } from '../thread.ts';
import { OUTCOMES } from '../verdict.ts';
import type {
  Case,
  CaseSet,
  LabelledConversation,
  LabelledEntry,
  LabelledTurn,
} from './case-set.ts';

export interface Response {
  need: Need;
  outcome: Outcome;
  /** The ids of what was told or suggested. */
  sources: string[];
  escalated: boolean;
}

export type CaseResult = Case & Response;
export type TurnResult = LabelledTurn & Response;
export type ConversationResult = Omit<LabelledConversation, 'turns'> & { turns: TurnResult[] };

export interface Results {
  cases: CaseResult[];
  conversations: ConversationResult[];
}

export async function readEntries(entries: readonly LabelledEntry[], model = NO_MODEL) {
  const items = entries.map((entry) => ({ entry, reading: readEntry(entry) }));
  for (const { reading } of items) await embedEntries([reading], model.embed);
  return items;
}

/** Opens a thread, and returns the way to write in it. */
export function startThread(assistant: Assistant<LabelledEntry>, model = NO_MODEL) {
  const turns: Turn<LabelledEntry>[] = [];
  let previous: string | undefined;
  return async (text: string): Promise<Response> => {
    const verdict = await assistant.consider(analyse(text, previous, model), { turns });
    const { need, reply, entries, alert } = verdict;
    turns.push(turnOf(verdict));
    previous = text;
    const sources = entries.map(({ id }) => id);
    return { need, outcome: OUTCOMES[reply], sources, escalated: alert !== null };
  };
}

/** Puts each case and each conversation to the assistant in a thread of its own. */
export async function runSets(
  sets: readonly CaseSet[],
  model: Model,
  weights?: StageWeights,
): Promise<Results> {
  const results: Results = { cases: [], conversations: [] };
  for (const { properties, cases, conversations } of sets) {
    for (const [key, { faqs }] of Object.entries(properties)) {
      const assistant = new Assistant(await readEntries(faqs, model), { weights });
      const isHere = ({ property }: { property: string }) => property === key;
      for (const labelled of cases.filter(isHere)) {
        const write = startThread(assistant, model);
        for (const text of labelled.before) await write(text);
        results.cases.push({ ...labelled, ...(await write(labelled.text)) });
      }
      for (const labelled of conversations.filter(isHere)) {
        const write = startThread(assistant, model);
        const turns: TurnResult[] = [];
        for (const turn of labelled.turns) turns.push({ ...turn, ...(await write(turn.text)) });
        results.conversations.push({ ...labelled, turns });
      }
    }
  }
  return results;
}
