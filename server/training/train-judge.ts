import { checkBest } from '../src/assistant/checking.ts';
import { scoreTables } from '../src/assistant/evaluation/report.ts';
import { type Results, runSets } from '../src/assistant/evaluation/run-sets.ts';
import type { Stage, StageWeights } from '../src/assistant/judge.ts';
import { type Model, NO_MODEL, withMemory } from '../src/assistant/model.ts';
import { rank } from '../src/assistant/ranking.ts';
import { weightsFingerprint } from './fingerprints.ts';
import { fitJudge } from './fit-judge.ts';
import { type Lesson, lessonsOf } from './lessons.ts';
import { readSets } from './read-sets.ts';
import { loadNetworks, saveWeights } from './workbench.ts';

const FOLDS = 4;
const sets = [...readSets('tuning'), ...readSets('conversations/tuning')];
const model = withMemory(await loadNetworks(), 200_000);
const MODELS: Record<Stage, Model> = {
  keywords: NO_MODEL,
  embedder: { ...model, check: NO_MODEL.check },
  reader: model,
};

const homes: Record<'keywords' | 'embedder', Lesson[]>[] = [];
for (const set of sets)
  homes.push({ keywords: await lessonsOf(set, NO_MODEL), embedder: await lessonsOf(set, model) });

/** The reader's stage learns from plain cases too: fitted on doubtful ones alone, it judged those worse. */
async function fitStages(own: typeof homes): Promise<StageWeights> {
  const lessons = own.flatMap(({ embedder }) => embedder);
  const embedder = fitJudge(lessons);
  const checked: Lesson[] = [];
  for (const lesson of lessons) {
    const candidates = await checkBest(lesson.analysis, rank(lesson.candidates, embedder.ranker));
    checked.push({ ...lesson, candidates: candidates ?? [] });
  }
  const keywords = fitJudge(own.flatMap(({ keywords }) => keywords));
  return { keywords, embedder, reader: fitJudge(checked) };
}

await saveWeights('judge', { fingerprint: weightsFingerprint(), ...(await fitStages(homes)) });

// Each home is also scored with weights fitted on other homes: the figures to steer a change by.
const folds: StageWeights[] = [];
for (let fold = 0; fold < FOLDS; fold++)
  folds.push(await fitStages(homes.filter((_, at) => at % FOLDS !== fold)));
for (const [stage, stageModel] of Object.entries(MODELS)) {
  const results: Results = { cases: [], conversations: [] };
  for (const [at, set] of sets.entries()) {
    const { cases, conversations } = await runSets([set], stageModel, folds[at % FOLDS]);
    results.cases.push(...cases);
    results.conversations.push(...conversations);
  }
  console.log(
    `Up to the ${stage}, cross-validated on the tuning homes:\n${scoreTables(results)}\n`,
  );
}
