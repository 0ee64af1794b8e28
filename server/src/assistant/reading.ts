import { aspects, topics } from './lexicon.ts';
import { envelope } from './math/vectors.ts';
import { featuresOf, gramsOf, sentencesOf } from './text/tokens.ts';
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
  grams: ReadonlySet<string>;
}

const NO_VECTOR = new Float32Array();
const WITH_MODEL = { features: 0.7, embedding: 0.5 };
const WITHOUT_MODEL = { features: 1.1, embedding: 0 };
/** Bounds on the work that one long text can cause. */
const MAX_PARTS = 5;
const MAX_MESSAGE_WORDS = 24;

/** Embeds all the texts in one call, and returns a way to read any of them. */
async function readerOf(texts: string[], embed: Embed | undefined) {
  const distinct = [...new Set(texts)];
  const vectors = (await embed?.(distinct)) ?? [];
  const trust = embed ? WITH_MODEL : WITHOUT_MODEL;
  const readings = new Map(
    distinct.map((text, at): [string, Reading] => {
      const features = featuresOf(text);
      const vector = vectors[at];
      return [
        text,
        {
          vector: vector ?? NO_VECTOR,
          topics: topics.spread(features, trust, vector),
          aspects: aspects.spread(features, trust, vector),
        },
      ];
    }),
  );
  const read = (text: string) => readings.get(text) as Reading;
  const word = (text: string): Word => ({
    ...read(text),
    text,
    grams: gramsOf(text),
    weight: wordWeight(text),
  });
  return { read, word };
}

export async function readMessage(
  text: string,
  previous: string | undefined,
  embed: Embed | undefined,
): Promise<MessageReading> {
  const sentences = sentencesOf(text).slice(-MAX_PARTS);
  const parts = sentences.length > 1 ? sentences : [text];
  const focus =
    parts.findLast((part) => part.includes('?') && contentWords(part).length > 0) ?? text;
  const words = contentWords(text).slice(-MAX_MESSAGE_WORDS);
  const { read, word } = await readerOf([text, previous ?? text, ...parts, ...words], embed);
  return {
    whole: read(text),
    parts: parts.map(read),
    focus: read(focus),
    previous: previous === undefined ? undefined : read(previous),
    words: words.map(word),
    grams: featuresOf(text),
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
  const texts = contentWords(whole);
  const { read, word } = await readerOf([question, whole, ...sentences, ...texts], embed);
  const words = texts.map(word);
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
    questionGrams: featuresOf(question),
    grams: featuresOf(whole),
  };
}
