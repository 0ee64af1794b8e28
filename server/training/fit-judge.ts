import type { LabelledEntry } from '../src/assistant/evaluation/case-set.ts';
import { evidence, type JudgeWeights, SITUATIONS, type Situation } from '../src/assistant/judge.ts';
import { type Ranked, rank } from '../src/assistant/ranking.ts';
import type { Signals } from '../src/assistant/signals.ts';
import { fitChoice } from './fit-choice.ts';
import type { Lesson } from './lessons.ts';

const RANKER_PENALTY = 1;
const SITUATION_PENALTY = 0.5;

function situationOf({ faqs, otherwise }: Lesson, ranked: Ranked<LabelledEntry>[]): Situation {
  const at = ranked.findIndex(({ entry }) => faqs.includes(entry.id));
  if (at < 0) return otherwise;
  return at === 0 ? 'first' : 'other';
}

function weightsOfGroup(weights: Signals, group: string): Signals {
  const own = Object.entries(weights).filter(([name]) => name.startsWith(group));
  return Object.fromEntries(own.map(([name, weight]) => [name.slice(group.length), weight]));
}

export function fitJudge(lessons: readonly Lesson[]): JudgeWeights {
  const ranker = fitChoice(
    lessons
      .map(({ faqs, candidates }) =>
        candidates.map(({ entry, signals }) => ({
          signals,
          isRight: faqs.includes(entry.id),
        })),
      )
      .filter((options) => options.some(({ isRight }) => isRight)),
    RANKER_PENALTY,
  );

  const joint = fitChoice(
    lessons.map((lesson) => {
      const ranked = rank(lesson.candidates, ranker);
      const signals = evidence(lesson.message, lesson.needs, ranked);
      return SITUATIONS.map((situation) => ({
        signals,
        group: `${situation}:`,
        isRight: situation === situationOf(lesson, ranked),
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
