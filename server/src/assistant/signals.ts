import { best, dot, sum } from './math/vectors.ts';
import type { EntryReading, MessageReading } from './reading.ts';
import { countShared } from './text/tokens.ts';

/** Named measurements, which the trained models weigh. */
export type Signals = Record<string, number>;

/** Spreads out the small probabilities, where most of the difference between entries lies. */
const logScale = (probability: number) => Math.log(probability + 0.002) / 6;

/** Whether the two are on one subject, and ask and tell the same kind of thing about it. */
function subjectSignals({ whole, focus, words }: MessageReading, entry: EntryReading): Signals {
  const passages = [entry.heading, ...entry.sentences];
  const overlaps = {
    'topic.question': dot(whole.topics, entry.heading.topics),
    'topic.mean': sum(passages.map((it) => dot(whole.topics, it.topics))) / passages.length,
    'topic.sentence': dot(whole.topics, entry.sentenceTopics),
    'topic.word': dot(whole.topics, entry.wordTopics),
    'topic.focus': dot(focus.topics, entry.sentenceTopics),
    'topic.keyword': best(words, (word) => word.weight * dot(word.topics, entry.wordTopics)),
  };
  const signals: Signals = {
    aspect: Math.sqrt(best(passages, (it) => dot(focus.aspects, it.aspects))),
    'aspect.onTopic': Math.sqrt(
      best(passages, (it) => dot(focus.aspects, it.aspects) * dot(whole.topics, it.topics)),
    ),
  };
  for (const [name, overlap] of Object.entries(overlaps)) {
    signals[name] = Math.sqrt(overlap);
    signals[`${name}.log`] = logScale(overlap);
  }
  return signals;
}

/** Whether the entry has the message's words: "wood-fired" is missing from the sauna's hours. */
function wordSignals({ whole, words }: MessageReading, entry: EntryReading): Signals {
  const subject = whole.topics.indexOf(Math.max(...whole.topics));
  const measured = words.map(({ grams, topics, weight }) => {
    const found = (countShared(grams, entry.grams) / grams.length) ** 2;
    const explained = Math.max(found, Math.sqrt(dot(topics, entry.sentenceTopics)));
    return { found, naming: weight * (topics[subject] ?? 0), gap: weight * (1 - explained) ** 2 };
  });
  return {
    'words.subjectFound': best(measured, ({ naming, found }) => naming * found),
    'words.subjectMissing': best(measured, ({ naming, found }) => naming * (1 - found)),
    'words.worstGap': best(measured, ({ gap }) => gap),
    'words.meanGap': sum(measured.map(({ gap }) => gap)) / (words.length || 1),
  };
}

/** What can be said of a message and an entry without a network. */
export function measure(message: MessageReading, entry: EntryReading): Signals {
  const before = message.previous ? Math.sqrt(dot(message.previous, entry.sentenceTopics)) : 0;
  return Object.assign(subjectSignals(message, entry), wordSignals(message, entry), {
    previous: before,
    'previous.followedUp': message.followUp * before,
  });
}
