import { setImmediate as nextTurn } from 'node:timers/promises';

import { dot, sum } from './math/vectors.ts';
import type { Embed } from './model.ts';
import { type MessageReading, readMessage } from './reading.ts';
import { tokenize } from './text/tokens.ts';
import { embedWords, wordMatches } from './text/words.ts';

interface Question {
  /** Of all the texts that have this wording. */
  indices: number[];
  reading: MessageReading;
  numbers: string | undefined;
  /** Square roots of the spreads, whose dot product is 1 for equal spreads, however unsure. */
  topicRoots: Float32Array;
  aspectRoots: Float32Array;
}

/** The weight of each measure, and the score that joins. Set high: one answer goes to a whole group. */
const WITH_MODEL = { meaning: 1, topic: 0.3, aspect: 0.4, words: 0.2, gap: 0.15, joinFrom: 1.4 };
const WITHOUT_MODEL = { meaning: 0, topic: 0.5, aspect: 0.7, words: 0.7, gap: 0.2, joinFrom: 1.35 };
/** How far a question may fall short with the members of a group, when it matches the founder. */
const SLACK = 0.1;
const MIN_AGREEMENT = 0.7;
/** The model finds all badly spelt texts alike, so a topic or the words must bear it out. */
const MIN_SUPPORT = 0.7;

async function readQuestions(texts: readonly string[], embed: Embed) {
  const byWording = new Map<string, Question>();
  for (const [index, text] of texts.entries()) {
    const tokens = tokenize(text);
    const wording = tokens.plain || text;
    const known = byWording.get(wording);
    if (known) {
      known.indices.push(index);
      continue;
    }
    const reading = readMessage(tokens, undefined, (await embed([{ context: '', text }]))?.[0]);
    reading.words = await embedWords(reading.words, embed);
    byWording.set(wording, {
      indices: [index],
      reading,
      numbers: text.match(/\b\d+/g)?.join(),
      topicRoots: reading.whole.topics.map(Math.sqrt),
      aspectRoots: reading.focus.aspects.map(Math.sqrt),
    });
    await nextTurn();
  }
  return [...byWording.values()];
}

/**
 * `cover` is the share of a question's words that the other matches. `gap` is its most telling detail
 * that neither the other's words nor its topic explain: "decaf" in "is the breakfast coffee decaf?".
 */
function compareWords({ words }: MessageReading, other: MessageReading) {
  const matches = wordMatches(words, other.words);
  const met = words.map(({ weight }, at) => weight ** 2 * (matches[at] ?? 0));
  const gaps = words.map((word, at) => {
    const explained = Math.max(matches[at] ?? 0, Math.sqrt(dot(word.topics, other.whole.topics)));
    return word.weight * (1 - explained) ** 2;
  });
  return {
    cover: sum(met) / (sum(words.map(({ weight }) => weight ** 2)) + 1e-6),
    gap: Math.max(0, ...gaps),
  };
}

/** From 1 upwards, one answer serves both questions. */
function likeness(a: Question, b: Question, weights: typeof WITH_MODEL): number {
  if (a.numbers && b.numbers && a.numbers !== b.numbers) return 0;
  const aspect = dot(a.aspectRoots, b.aspectRoots);
  // Negated, since the spreads of a text without words are not numbers.
  if (!(aspect >= MIN_AGREEMENT && dot(a.topicRoots, b.topicRoots) >= MIN_AGREEMENT)) return 0;
  const [one, other] = [a.reading, b.reading];
  const topic = Math.sqrt(dot(one.whole.topics, other.whole.topics));
  const [there, back] = [compareWords(one, other), compareWords(other, one)];
  const words = Math.min(there.cover, back.cover);
  if (Math.max(topic, words) < MIN_SUPPORT) return 0;
  const score =
    weights.meaning * (one.vector && other.vector ? dot(one.vector, other.vector) : 0) +
    weights.topic * topic +
    weights.aspect * aspect +
    weights.words * words -
    weights.gap * (there.gap + back.gap);
  return score / weights.joinFrom;
}

/** Compares each pair once, and returns a lookup by the questions' positions. */
async function compareAll(questions: readonly Question[], weights: typeof WITH_MODEL) {
  const rows: number[][] = [];
  for (const [at, question] of questions.entries()) {
    rows.push(questions.slice(0, at).map((other) => likeness(question, other, weights)));
    await nextTurn();
  }
  const withItself =
    (weights.meaning + weights.topic + weights.aspect + weights.words) / weights.joinFrom;
  return (a: number, b: number) => rows[Math.max(a, b)]?.[Math.min(a, b)] ?? withItself;
}

/**
 * Groups the texts that one answer would serve, as lists of their indices.
 * Each group starts with its most typical wording.
 */
export async function groupByMeaning(texts: readonly string[], embed: Embed): Promise<number[][]> {
  const questions = await readQuestions(texts, embed);
  const isEmbedded = questions.every(({ reading }) => reading.vector);
  const alike = await compareAll(questions, isEmbedded ? WITH_MODEL : WITHOUT_MODEL);
  const indicesOf = (at: number) => questions[at]?.indices ?? [];
  const typicalFirst = (members: number[], floor: number) => {
    const pull = (at: number) =>
      sum(members.map((other) => Math.max(0, alike(at, other) - floor) * indicesOf(other).length));
    return members
      .map((at) => ({ at, pull: pull(at) }))
      .sort((a, b) => b.pull - a.pull)
      .map(({ at }) => at);
  };

  // Every member is checked, so that a chain of near matches cannot link two different questions.
  const groups: [founder: number, ...others: number[]][] = [];
  for (const at of typicalFirst([...questions.keys()], 1)) {
    const [closest] = groups
      .filter(
        (group) =>
          alike(at, group[0]) >= 1 && group.every((other) => alike(at, other) >= 1 - SLACK),
      )
      .sort((a, b) => alike(at, b[0]) - alike(at, a[0]));
    if (closest) closest.push(at);
    else groups.push([at]);
  }
  return groups.map((group) => typicalFirst(group, 0).flatMap(indicesOf));
}
