import { readdirSync, readFileSync } from 'node:fs';
import { analyse } from '../src/assistant/analysis.ts';
import { type LabelledEntry, parseCaseSet } from '../src/assistant/evaluation/case-set.ts';
import { scoreTable } from '../src/assistant/evaluation/score-table.ts';
import { type Result, readEntries, resultOf } from '../src/assistant/evaluation/scores.ts';
import { judge } from '../src/assistant/judge.ts';
import { type ReadEntry, rank, SearchIndex } from '../src/assistant/ranking.ts';

import type { Embed } from '../src/assistant/verdict.ts';
import { fitJudge, type Lesson } from './fit-judge.ts';
import { phrasesFingerprint } from './phrases.ts';
import { seededRandom, shuffled } from './seeded-random.ts';
import { loadEmbedder, saveWeights } from './workbench.ts';

const TUNING = new URL('../eval/tuning/', import.meta.url);
const FOLDS = 4;

/**
 * The message again, in a home with only a few of the entries. New hosts start that small, and it
 * turns answerable messages into examples of a subject that the host has not covered.
 */
function inSmallerHome(
  lesson: Lesson,
  items: ReadEntry<LabelledEntry>[],
  random: () => number,
): Lesson {
  const { labelled, message } = lesson;
  const isRight = ({ entry }: ReadEntry<LabelledEntry>) => labelled.faqs.includes(entry.id);
  const others = shuffled(
    items.filter((item) => !isRight(item)),
    random,
  ).slice(0, 1 + Math.floor(random() ** 2 * 14));
  const isKept = labelled.expect !== 'answer' || random() < 0.7;
  return {
    message,
    labelled: isKept ? labelled : { ...labelled, expect: 'unknown', faqs: [] },
    candidates: new SearchIndex(isKept ? [...others, ...items.filter(isRight)] : others).candidates(
      message,
    ),
    isWhole: false,
  };
}

async function readLessons(embed: Embed | undefined): Promise<Lesson[]> {
  const random = seededRandom(1);
  const lessons: Lesson[] = [];
  for (const name of readdirSync(TUNING).sort()) {
    const { properties, cases } = parseCaseSet(readFileSync(new URL(name, TUNING), 'utf8'));
    for (const [key, { faqs }] of Object.entries(properties)) {
      const items = await readEntries(faqs, embed);
      const searchIndex = new SearchIndex(items);
      for (const labelled of cases.filter(({ property }) => property === key)) {
        const message = await analyse(labelled.text, labelled.before.at(-1)).read(embed);
        const lesson = {
          labelled,
          message,
          candidates: searchIndex.candidates(message),
          isWhole: true,
        };
        lessons.push(lesson, inSmallerHome(lesson, items, random));
      }
    }
  }
  return lessons;
}

/** Judges each home by weights fitted on other homes: the figure to steer a change by. */
function crossValidate(lessons: readonly Lesson[]): Result[] {
  const homes = [...new Set(lessons.map(({ labelled }) => labelled.property))];
  const foldOf = ({ labelled }: Lesson) => homes.indexOf(labelled.property) % FOLDS;
  return Array.from({ length: FOLDS }, (_, fold) => {
    const weights = fitJudge(lessons.filter((lesson) => foldOf(lesson) !== fold));
    return lessons
      .filter((lesson) => lesson.isWhole && foldOf(lesson) === fold)
      .map(({ labelled, message, candidates }) =>
        resultOf(
          labelled,
          analyse(labelled.text).isDanger
            ? { outcome: 'emergency' }
            : judge(message, rank(candidates, weights.ranker), weights),
        ),
      );
  }).flat();
}

const semantic = await readLessons(await loadEmbedder());
const keyword = await readLessons(undefined);
await saveWeights('judge', {
  fingerprint: phrasesFingerprint,
  semantic: fitJudge(semantic),
  keyword: fitJudge(keyword),
});
console.log('Cross-validated on the tuning homes:');
console.log(
  scoreTable([
    ['with the model', crossValidate(semantic)],
    ['without', crossValidate(keyword)],
  ]),
);
