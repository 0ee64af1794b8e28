import { fold } from '@porchlight/shared/rules/fold';
import { LRUCache } from 'lru-cache';
import { bySentence, partsOf } from './by-sentence.ts';
import { aspects, places, topics } from './lexicon.ts';
import { envelope } from './math/vectors.ts';
import { gramsOf, sentencesOf, type Tokens, tokenize, wordsOf } from './text/tokens.ts';
import { contentWords, wordWeight } from './text/words.ts';
import type { Embed, Entry } from './verdict.ts';

/** What the assistant makes of one text. Without the model, its vector is empty. */
export interface Reading {
  vector: Float32Array;
  topics: Float32Array;
  aspects: Float32Array;
}

export interface Word extends Reading {
  text: string;
  grams: ReadonlySet<string>;
  weight: number;
}

export interface MessageReading {
  whole: Reading;
  /** Its sentences, or the whole again if there is only one. */
  parts: Reading[];
  /** The sentence that asks, where the others set the scene. */
  focus: Reading;
  /** The guest's message before this one. */
  previous: Reading | undefined;
  /** How much it reads like a follow-up, from 0 to 1. */
  leaning: number;
  words: Word[];
  grams: ReadonlySet<string>;
  isQuestion: boolean;
}

export interface EntryReading {
  /** The question that was read. */
  wording: string;
  /** All that was read, as `textOf` gives it. */
  text: string;
  question: Reading;
  whole: Reading;
  sentences: Reading[];
  /** For each topic, the most that the question or any one sentence is about it. */
  sentenceTopics: Float32Array;
  /** For each topic, the most that any one word is about it. */
  wordTopics: Float32Array;
  questionWords: Word[];
  words: Word[];
  questionGrams: ReadonlySet<string>;
  grams: readonly string[];
}

const NO_VECTOR = new Float32Array();
const WITH_MODEL = { features: 0.7, embedding: 0.5 };
const WITHOUT_MODEL = { features: 1.1, embedding: 0 };
const MAX_MESSAGE_WORDS = 16;

/** Most words of a new text have been read before. Each embedder has readings of its own. */
const vocabularies = new WeakMap<object, LRUCache<string, Word>>();

function vocabularyOf(embed: Embed | undefined): LRUCache<string, Word> {
  const vocabulary = vocabularies.get(embed ?? WITHOUT_MODEL) ?? new LRUCache({ max: 15_000 });
  vocabularies.set(embed ?? WITHOUT_MODEL, vocabulary);
  return vocabulary;
}

/** Reads passages and words, embedding all that are new in one call: for a `message`, by sentence. */
async function readAll(
  passages: string[],
  wordTexts: string[],
  embed: Embed | undefined,
  message?: Tokens,
) {
  const vocabulary = vocabularyOf(embed);
  const known = wordTexts.map((text) => vocabulary.get(text));
  const texts = [...new Set([...passages, ...wordTexts.filter((_, at) => !known[at])])];
  const vectors = embed ? await (message ? bySentence(embed) : embed)(texts) : [];
  const trust = embed ? WITH_MODEL : WITHOUT_MODEL;
  const readings = texts.map((text, at): Reading => {
    const { features } = text === message?.text ? message : tokenize(text);
    const vector = vectors[at];
    return {
      vector: vector ?? NO_VECTOR,
      topics: topics.spread(features, trust, vector),
      aspects: aspects.spread(features, trust, vector),
    };
  });
  const read = (text: string) => readings[texts.indexOf(text)] as Reading;
  const words = wordTexts.map((text, at) => {
    const word = known[at] ?? {
      ...read(text),
      text,
      grams: gramsOf(wordsOf(fold(text))),
      weight: wordWeight(text),
    };
    vocabulary.set(text, word);
    return word;
  });
  return { read, words };
}

export async function readMessage(
  message: Tokens,
  previous: string | undefined,
  embed: Embed | undefined,
): Promise<MessageReading> {
  const { text } = message;
  const parts = partsOf(text);
  const focus =
    parts.findLast((part) => part.includes('?') && contentWords(part).length > 0) ?? text;
  const wordTexts = contentWords(text).slice(-MAX_MESSAGE_WORDS);
  const { read, words } = await readAll(
    [text, previous ?? text, ...parts],
    wordTexts,
    embed,
    message,
  );
  return {
    whole: read(text),
    parts: parts.map(read),
    focus: read(focus),
    previous: previous === undefined ? undefined : read(previous),
    leaning: places.share(places.spread(message.features, WITHOUT_MODEL), ['later']),
    words,
    grams: message.features,
    isQuestion: /[?¿]/.test(text),
  };
}

export const textOf = ({ question, answer }: Entry): string => `${question}\0${answer}`;

export async function readEntry(
  { question, answer }: Entry,
  embed: Embed | undefined,
): Promise<EntryReading> {
  const whole = `${question} ${answer}`;
  const sentences = sentencesOf(answer);
  const { read, words } = await readAll(
    [question, whole, ...sentences],
    contentWords(whole),
    embed,
  );
  const inQuestion = contentWords(question);
  return {
    wording: question,
    text: textOf({ question, answer }),
    question: read(question),
    whole: read(whole),
    sentences: sentences.map(read),
    sentenceTopics: envelope([question, ...sentences].map((text) => read(text).topics)),
    wordTopics: envelope([read(question), ...words].map((reading) => reading.topics)),
    questionWords: words.filter(({ text }) => inQuestion.includes(text)),
    words,
    questionGrams: tokenize(question).features,
    grams: [...tokenize(whole).features],
  };
}

/** An entry as known by its question alone. Guessing at its answer, or at a number, changes no match. */
export function sealedReading({ wording, question, questionWords, questionGrams }: EntryReading) {
  const grams = [...questionGrams].filter((gram) => !/\d/.test(gram));
  return {
    wording: wording.replace(/\d/g, ''),
    text: '',
    question,
    whole: question,
    sentences: [question],
    sentenceTopics: question.topics,
    wordTopics: envelope([question, ...questionWords].map((reading) => reading.topics)),
    questionWords,
    words: questionWords,
    questionGrams: new Set(grams),
    grams,
  } satisfies EntryReading;
}
