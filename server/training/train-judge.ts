import { scoreTables } from '../src/assistant/evaluation/report.ts';
import { type Results, runSets } from '../src/assistant/evaluation/run-sets.ts';
import type { JudgeWeights } from '../src/assistant/judge.ts';
import type { Model } from '../src/assistant/verdict.ts';
import { fitJudge } from './fit-judge.ts';
import { type Lesson, lessonsOf } from './lessons.ts';
import { phrasesFingerprint } from './phrases.ts';
import { readSets } from './read-sets.ts';
import { loadModel, saveWeights } from './workbench.ts';

const FOLDS = 4;
const sets = [...readSets('tuning'), ...readSets('conversations/tuning')];

/** Also scores each home with weights fitted on other homes: the figure to steer a change by. */
async function train(title: string, model: Model | undefined): Promise<JudgeWeights> {
  const lessons: Lesson[][] = [];
  for (const set of sets) lessons.push(await lessonsOf(set, model));

  const results: Results = { cases: [], conversations: [] };
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = fitJudge(lessons.filter((_, at) => at % FOLDS !== fold).flat());
    const unseen = sets.filter((_, at) => at % FOLDS === fold);
    const { cases, conversations } = await runSets(unseen, model, weights);
    results.cases.push(...cases);
    results.conversations.push(...conversations);
  }
  console.log(`${title}, cross-validated on the tuning homes:\n${scoreTables(results)}\n`);
  return fitJudge(lessons.flat());
}

await saveWeights('judge', {
  fingerprint: phrasesFingerprint,
  semantic: await train('With the model', await loadModel()),
  keyword: await train('Without the model', undefined),
});
