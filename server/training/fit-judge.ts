import type { Case, LabelledEntry } from '../src/assistant/evaluation/case-set.ts';
import { evidence, type JudgeWeights, SITUATIONS, type Situation } from '../src/assistant/judge.ts';
import { type Candidate, rank } from '../src/assistant/ranking.ts';
import type { MessageReading } from '../src/assistant/reading.ts';
import type { Signals } from '../src/assistant/signals.ts';
import { fitChoice } from './fit-choice.ts';

/** A labelled message, measured against its home's entries. */
export interface Lesson {
  labelled: Case;
  message: MessageReading;
  candidates: Candidate<LabelledEntry>[];
  /** Whether the home had all its entries, as against a sample of them. */
  isWhole: boolean;
}

const RANKER_PENALTY = 0.3;
const SITUATION_PENALTY = 0.3;

function situationOf({ expect, faqs }: Case, firstId: string | undefined): Situation {
  if (expect === 'answer') return faqs.includes(firstId ?? '') ? 'first' : 'other';
  return expect === 'unknown' ? 'none' : expect;
}

function weightsOfGroup(weights: Signals, group: string): Signals {
  const own = Object.entries(weights).filter(([name]) => name.startsWith(group));
  return Object.fromEntries(own.map(([name, weight]) => [name.slice(group.length), weight]));
}

export function fitJudge(lessons: readonly Lesson[]): JudgeWeights {
  const ranker = fitChoice(
    lessons
      .map(({ labelled, candidates }) =>
        candidates.map(({ entry, signals }) => ({
          signals,
          isRight: labelled.faqs.includes(entry.id),
        })),
      )
      .filter((options) => options.some(({ isRight }) => isRight)),
    RANKER_PENALTY,
  );

  const joint = fitChoice(
    lessons.map(({ labelled, message, candidates }) => {
      const ranked = rank(candidates, ranker);
      const signals = evidence(message, ranked);
      return SITUATIONS.map((situation) => ({
        signals,
        group: `${situation}:`,
        isRight: situation === situationOf(labelled, ranked[0]?.entry.id),
      }));
    }),
    SITUATION_PENALTY,
  );
  const situations = SITUATIONS.map((situation) => [
    situation,
    weightsOfGroup(joint, `${situation}:`),
  ]);
  return { ranker, situations: Object.fromEntries(situations) };
}
