import { aspects, places } from './lexicon.ts';
import { envelope } from './math/vectors.ts';
import type { Embed, Passage } from './model.ts';
import { piecesOf } from './text/passages.ts';
import { type Grams, sentencesOf, sorted, type Tokens, tokenize } from './text/tokens.ts';
import { contentWords, readWords, type Word } from './text/words.ts';
import { topicsOf } from './topic.ts';
import type { Entry } from './verdict.ts';

/** What a text is about, and what it asks or tells of that. */
interface Reading {
  topics: Float32Array;
  aspects: Float32Array;
}

export interface MessageReading {
  whole: Reading;
  /** Its last sentences, or the whole again if there is only one. */
  parts: Reading[];
  /** The sentence that asks, where the others set the scene. */
  focus: Reading;
  /** The topics of the guest's message before this one. */
  previous: Float32Array | undefined;
  /** How much it reads like a follow-up, from 0 to 1. */
  followUp: number;
  words: Word[];
  grams: Grams;
  isQuestion: boolean;
  vector: Float32Array | undefined;
}

export interface EntryReading extends Entry {
  heading: Reading;
  sentences: Reading[];
  /** For each topic, the most that the question or any one sentence is about it. */
  sentenceTopics: Float32Array;
  /** For each topic, the most that any one word is about it. */
  wordTopics: Float32Array;
  grams: Grams;
  /** One for each of `entryPassages`, once they have been embedded. */
  vectors?: Float32Array[];
}

// Bounds on the work that one long message can cause. People ask last.
const MAX_PARTS = 6;
const MAX_WORDS = 16;

function read(text: Tokens, vector?: Float32Array): Reading {
  return { topics: topicsOf(text, vector), aspects: aspects.spread(text.features) };
}

export function readMessage(
  message: Tokens,
  previous?: string,
  vector?: Float32Array,
): MessageReading {
  const { text, features } = message;
  const whole = read(message, vector);
  const sentences = sentencesOf(text).slice(-MAX_PARTS);
  const parts = sentences.length > 1 ? sentences.map((it) => read(tokenize(it))) : [whole];
  const asking = sentences.findLastIndex((it) => it.includes('?') && contentWords(it).length > 0);
  return {
    whole,
    parts,
    focus: parts[asking] ?? whole,
    previous: previous === undefined ? undefined : topicsOf(tokenize(previous)),
    followUp: places.share(places.spread(features), ['later']),
    words: readWords(text).slice(-MAX_WORDS),
    grams: sorted(features),
    isQuestion: /[?¿]/.test(text),
    vector,
  };
}

export const textOf = ({ question, answer }: Entry): string => `${question}\0${answer}`;

export function readEntry({ question, answer }: Entry): EntryReading {
  const texts = [question, ...sentencesOf(answer)].map(tokenize);
  const [heading, ...sentences] = texts.map((text) => read(text)) as [Reading, ...Reading[]];
  const words = readWords(textOf({ question, answer }));
  return {
    question,
    answer,
    heading,
    sentences,
    sentenceTopics: envelope([heading, ...sentences].map(({ topics }) => topics)),
    wordTopics: envelope([heading, ...words].map(({ topics }) => topics)),
    grams: sorted(texts.flatMap(({ features }) => [...features])),
  };
}

/** The question, and each sentence under it: a fact is found however much else its answer holds. */
export function entryPassages({ question, answer }: Entry): Passage[] {
  const sentences = piecesOf(answer).map((text) => ({ context: question, text }));
  return [{ context: '', text: question }, ...sentences];
}

/** Gives the readings their vectors, unless the model fails. */
export async function embedEntries(readings: readonly EntryReading[], embed: Embed): Promise<void> {
  const passages = readings.map(entryPassages);
  const vectors = await embed(passages.flat());
  for (const [at, reading] of readings.entries())
    if (vectors) reading.vectors = vectors.splice(0, passages[at]?.length);
}

/** An entry as known by its question alone. Guessing at its answer, or at a number, changes no match. */
export function sealedReading({ question, vectors }: EntryReading): EntryReading {
  const reading = readEntry({ question: question.replace(/\d/g, ''), answer: '' });
  return { ...reading, vectors: vectors?.slice(0, 1) };
}
