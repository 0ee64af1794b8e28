import { best, dot, envelope, sum } from './math/vectors.ts';
import type { EntryReading, MessageReading } from './reading.ts';
import { countShared } from './text/tokens.ts';

/** Named measurements, which the trained models weigh. */
export type Signals = Record<string, number>;

/** Spreads out the small probabilities, where most of the difference between entries lies. */
const logScale = (probability: number) => Math.log(probability + 0.002) / 6;

export function measure(message: MessageReading, entry: EntryReading, usual: number[]): Signals {
  const { whole, focus, parts, words, previous, leaning, grams } = message;
  const signals: Signals = {};
  const passages = [entry.heading, ...entry.sentences];
  const overlaps = {
    'topic.question': dot(whole.topics, entry.heading.topics),
    'topic.mean': sum(passages.map((it) => dot(whole.topics, it.topics))) / passages.length,
    'topic.sentence': dot(whole.topics, entry.sentenceTopics),
    'topic.word': dot(whole.topics, entry.wordTopics),
    'topic.focus': dot(focus.topics, entry.sentenceTopics),
    'topic.part': best(parts, (part) => dot(part.topics, entry.sentenceTopics)),
    'topic.keyword': best(words, (word) => word.weight * dot(word.topics, entry.wordTopics)),
  };
  for (const [name, overlap] of Object.entries(overlaps)) {
    signals[name] = Math.sqrt(overlap);
    signals[`${name}.log`] = logScale(overlap);
  }
  const onTopic = Math.sqrt(overlaps['topic.sentence']);
  const vagueness = 1 - Math.max(...whole.topics);
  const before = previous ? Math.sqrt(dot(previous, entry.sentenceTopics)) : 0;
  const own = words.map((it) => (countShared(it.grams, entry.grams) / it.grams.length) ** 2);
  const asked = words.map(
    (it) => (countShared(it.grams, entry.questionGrams) / it.grams.length) ** 2,
  );
  const mean = (values: number[]) =>
    sum(words.map(({ weight }, at) => weight ** 2 * (values[at] ?? 0))) /
    (sum(words.map(({ weight }) => weight ** 2)) + 1e-6);
  const leads = words.map(({ weight }, at) => weight * ((own[at] ?? 0) - (usual[at] ?? 0)));
  const gaps = words
    .map(
      (word, at) =>
        word.weight *
        (1 - Math.max(own[at] ?? 0, Math.sqrt(dot(word.topics, entry.sentenceTopics)))) ** 2,
    )
    .sort((a, b) => b - a);
  const subject = whole.topics.indexOf(Math.max(...whole.topics));
  const shared = countShared(grams, entry.questionGrams);
  const aspect = best(passages, (it) => dot(focus.aspects, it.aspects));
  return Object.assign(signals, {
    'aspect.question': Math.sqrt(dot(focus.aspects, entry.heading.aspects)),
    'aspect.passage': Math.sqrt(aspect),
    'aspect.onTopic': onTopic * aspect,
    'aspect.withTopic': Math.sqrt(
      best(passages, (it) => dot(focus.aspects, it.aspects) * dot(whole.topics, it.topics)),
    ),
    'thread.any': before,
    'thread.vague': vagueness * before,
    'thread.same': onTopic * before,
    'thread.leaning': leaning * before,
    'thread.leaningVague': leaning * vagueness * before,
    'thread.aspect': vagueness * before * dot(focus.aspects, entry.heading.aspects),
    'grams.inQuestion': Math.sqrt(shared / (grams.length + 1)),
    'grams.ofQuestion': Math.sqrt(shared / (entry.questionGrams.length + 1)),
    'words.inEntry': mean(own),
    'words.inQuestion': mean(asked),
    'words.bestLead': Math.max(0, ...leads),
    'words.totalLead': Math.sqrt(Math.max(0, sum(leads))),
    'words.worstGap': best(words, (word) => word.weight * (1 - (own[words.indexOf(word)] ?? 0))),
    'entry.length': Math.log(1 + entry.grams.length) / 6,
    'detail.worst': gaps[0] ?? 0,
    'detail.second': gaps[1] ?? 0,
    'detail.mean': sum(gaps) / (sum(words.map((word) => word.weight)) + 1e-6),
    'detail.subjectFound': best(
      words,
      (word) => word.weight * (word.topics[subject] ?? 0) * (own[words.indexOf(word)] ?? 0),
    ),
    'detail.subjectMissing': best(
      words,
      (word) => word.weight * (word.topics[subject] ?? 0) * (1 - (own[words.indexOf(word)] ?? 0)),
    ),
    'detail.otherSubject':
      1 -
      Math.sqrt(dot(entry.heading.topics, envelope([whole, ...words].map(({ topics }) => topics)))),
    'detail.plainMatch': overlaps['topic.question'] * (1 - (gaps[0] ?? 0)),
  });
}
