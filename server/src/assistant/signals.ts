import { fold } from '@porchlight/shared/rules/fold';
import { best, dot, envelope, sum } from './math/vectors.ts';
import type { EntryReading, MessageReading, Reading, Word } from './reading.ts';

/** Named measurements, which the trained models weigh. */
export type Signals = Record<string, number>;

/** How rare a gram is among one property's entries, from 0 to 1. */
export type Rarity = (gram: string) => number;

const cosine = (a: Reading, b: Reading) => dot(a.vector, b.vector);
const topicOverlap = (a: Reading, b: Reading) => dot(a.topics, b.topics);
const aspectOverlap = (a: Reading, b: Reading) => dot(a.aspects, b.aspects);
/** Spreads out the small probabilities, where most of the difference between entries lies. */
const logScale = (probability: number) => Math.log(probability + 0.002) / 6;

/** The share of `grams` found in `text`, rare ones counting more. */
function gramCover(grams: ReadonlySet<string>, text: ReadonlySet<string>, rarity: Rarity): number {
  let found = 0;
  let total = 1e-6;
  for (const gram of grams) {
    const weight = rarity(gram);
    total += weight;
    if (text.has(gram)) found += weight;
  }
  return found / total;
}

/** 1 for the same word, or a near spelling or translation of it; 0 for an unrelated one. */
function wordLikeness(a: Word, b: Word): number {
  let shared = 0;
  for (const gram of a.grams) if (b.grams.has(gram)) shared++;
  const spelling = shared / Math.sqrt(a.grams.size * b.grams.size);
  return Math.max(spelling, (cosine(a, b) - 0.4) / 0.6) ** 2;
}

/** How well `others` match each of the words. */
export function wordMatches(words: readonly Word[], others: readonly Word[]): number[] {
  return words.map((word) => best(others, (other) => wordLikeness(word, other)));
}

function weightedMean(words: readonly Word[], values: readonly number[]): number {
  const weights = words.map((word) => word.weight ** 2);
  return sum(weights.map((weight, at) => weight * (values[at] ?? 0))) / (sum(weights) + 1e-6);
}

/** A cheap first score, to choose with the shared grams the entries worth measuring in full. */
export function roughScore({ whole, previous }: MessageReading, entry: EntryReading): number {
  return (
    Math.sqrt(dot(whole.topics, entry.sentenceTopics)) +
    (previous ? Math.sqrt(dot(previous.topics, entry.sentenceTopics)) / 2 : 0) +
    Math.max(
      cosine(whole, entry.question),
      best(entry.sentences, (sentence) => cosine(whole, sentence)),
    )
  );
}

function topicSignals(
  { whole, focus, parts, words }: MessageReading,
  entry: EntryReading,
): Signals {
  const overlaps = {
    'topic.question': topicOverlap(whole, entry.question),
    'topic.entry': topicOverlap(whole, entry.whole),
    'topic.sentence': dot(whole.topics, entry.sentenceTopics),
    'topic.word': dot(whole.topics, entry.wordTopics),
    'topic.focus': dot(focus.topics, entry.sentenceTopics),
    'topic.part': best(parts, (part) => dot(part.topics, entry.sentenceTopics)),
    'topic.keyword': best(words, (word) => word.weight * dot(word.topics, entry.wordTopics)),
  };
  const signals: Signals = {};
  for (const [name, overlap] of Object.entries(overlaps)) {
    signals[name] = Math.sqrt(overlap);
    signals[`${name}.log`] = logScale(overlap);
  }
  return signals;
}

function meaningSignals({ whole, focus, parts }: MessageReading, entry: EntryReading): Signals {
  const passages = [entry.question, ...entry.sentences];
  return {
    'meaning.question': cosine(whole, entry.question),
    'meaning.entry': cosine(whole, entry.whole),
    'meaning.sentence': best(entry.sentences, (sentence) => cosine(whole, sentence)),
    'meaning.passage': best(passages, (passage) => cosine(whole, passage)),
    'meaning.focus': best(passages, (passage) => cosine(focus, passage)),
    'meaning.part': best(parts, (part) => best(passages, (passage) => cosine(part, passage))),
  };
}

/** Tells "what does parking cost?" from "where is the parking?". */
function aspectSignals({ whole, focus }: MessageReading, entry: EntryReading): Signals {
  const passages = [entry.question, ...entry.sentences];
  const onTopic = Math.sqrt(dot(whole.topics, entry.sentenceTopics));
  return {
    'aspect.question': Math.sqrt(aspectOverlap(focus, entry.question)),
    'aspect.passage': Math.sqrt(best(passages, (passage) => aspectOverlap(focus, passage))),
    'aspect.onTopic': onTopic * best(passages, (passage) => aspectOverlap(focus, passage)),
    'aspect.withTopic': Math.sqrt(
      best(passages, (passage) => aspectOverlap(focus, passage) * topicOverlap(whole, passage)),
    ),
  };
}

/** A message that names no clear topic ("and how much is it?") leans on the one before. */
function threadSignals(message: MessageReading, entry: EntryReading): Signals {
  const { whole, focus, previous, words, leaning } = message;
  const vagueness = 1 - Math.max(...whole.topics);
  const unnamed = 1 - best(words, (word) => word.weight * Math.max(...word.topics));
  const topic = previous ? Math.sqrt(dot(previous.topics, entry.sentenceTopics)) : 0;
  const meaning = previous
    ? best([entry.question, ...entry.sentences], (passage) => cosine(previous, passage))
    : 0;
  return {
    'thread.topic': vagueness * topic,
    'thread.unnamed': vagueness * unnamed * topic,
    'thread.same': topic * Math.sqrt(dot(whole.topics, entry.sentenceTopics)),
    'thread.any': topic,
    'thread.leaning': leaning * topic,
    'thread.leaningVague': leaning * vagueness * topic,
    'thread.leaningMeaning': leaning * meaning,
    'thread.meaning': vagueness * meaning,
    'thread.aspect': vagueness * topic * aspectOverlap(focus, entry.question),
  };
}

/** The host's own words, which must outweigh the topic where several entries share one. */
function wordSignals(
  { words, grams }: MessageReading,
  entry: EntryReading,
  rarity: Rarity,
  matches: { own: number[]; usual: number[] },
): Signals {
  const echoes = wordMatches(entry.questionWords, words);
  const leads = matches.own.map((match, at) => match - (matches.usual[at] ?? 0));
  const weighted = (values: number[]) => words.map((word, at) => word.weight * (values[at] ?? 0));
  return {
    'grams.inQuestion': Math.sqrt(gramCover(grams, entry.questionGrams, rarity)),
    'grams.ofQuestion': Math.sqrt(gramCover(entry.questionGrams, grams, rarity)),
    'words.inEntry': weightedMean(words, matches.own),
    'words.inQuestion': weightedMean(words, wordMatches(words, entry.questionWords)),
    'words.ofQuestion': weightedMean(entry.questionWords, echoes),
    'words.unasked': best(
      entry.questionWords,
      (word) =>
        word.weight *
        rarity(`_${fold(word.text)}_`) *
        (1 - (echoes[entry.questionWords.indexOf(word)] ?? 0)),
    ),
    'words.bestLead': Math.max(0, ...weighted(leads)),
    'words.totalLead': Math.sqrt(Math.max(0, sum(weighted(leads)))),
    'words.worstGap': Math.max(0, ...weighted(matches.own.map((match) => 1 - match))),
    'entry.length': Math.log(1 + entry.words.length) / 4,
  };
}

/**
 * Finds the detail that an entry does not cover. In "is the sauna wood-fired?", "sauna" is explained
 * by the entry's words or topics, and "wood" by neither.
 */
function detailSignals(
  { words, whole }: MessageReading,
  entry: EntryReading,
  own: number[],
): Signals {
  const gapsWith = (topics: Float32Array) =>
    words.map(
      (word, at) =>
        word.weight * (1 - Math.max(own[at] ?? 0, Math.sqrt(dot(word.topics, topics)))) ** 2,
    );
  const gaps = gapsWith(entry.sentenceTopics).sort((a, b) => b - a);
  const subject = whole.topics.indexOf(Math.max(...whole.topics));
  const onSubject = (word: Word) => word.weight * (word.topics[subject] ?? 0);
  return {
    'detail.worst': gaps[0] ?? 0,
    'detail.second': gaps[1] ?? 0,
    'detail.mean': sum(gaps) / (sum(words.map((word) => word.weight)) + 1e-6),
    'detail.subjectFound': best(words, (word) => onSubject(word) * (own[words.indexOf(word)] ?? 0)),
    'detail.subjectMissing': best(
      words,
      (word) => onSubject(word) * (1 - (own[words.indexOf(word)] ?? 0)),
    ),
    'detail.otherSubject':
      1 -
      Math.sqrt(
        dot(entry.question.topics, envelope([whole, ...words].map(({ topics }) => topics))),
      ),
    'detail.plainMatch': topicOverlap(whole, entry.question) * (1 - (gaps[0] ?? 0)),
  };
}

/** Measures a message against each of the entries on its shortlist. */
export function measure(
  message: MessageReading,
  entries: readonly EntryReading[],
  rarity: Rarity,
): Signals[] {
  const matches = entries.map((entry) => wordMatches(message.words, entry.words));
  const usual = message.words.map(
    (_, at) => sum(matches.map((row) => row[at] ?? 0)) / entries.length,
  );
  // Object.assign, since spreading this many computed keys takes a slow path.
  return entries.map((entry, at) => {
    const own = matches[at] ?? [];
    return Object.assign(
      topicSignals(message, entry),
      meaningSignals(message, entry),
      aspectSignals(message, entry),
      threadSignals(message, entry),
      detailSignals(message, entry, own),
      wordSignals(message, entry, rarity, { own, usual }),
    );
  });
}
