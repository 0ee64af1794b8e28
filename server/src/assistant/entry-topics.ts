import { looksLikeDoorCode } from './codes/guess-codes.ts';
import { sentencesOf, tokenize, wordsOf } from './text/tokens.ts';
import { topicOf } from './topic.ts';
import type { Entry } from './verdict.ts';

// Entries by topic, from their words alone: the result does not wait for the model, or change with it.

export const ARRIVAL = ['getting-in', 'lost-key', 'check-in-time', 'early-check-in', 'directions'];

export function lazily<Value>(make: (entry: Entry) => Value): (entry: Entry) => Value {
  const made = new WeakMap<Entry, Value>();
  return (entry) => {
    if (!made.has(entry)) made.set(entry, make(entry));
    return made.get(entry) as Value;
  };
}

const topicOfText = (text: string) => topicOf(tokenize(text));
export const headingTopic = lazily(({ question }) => topicOfText(question));
const sentenceTopics = lazily(({ answer }) => sentencesOf(answer).map(topicOfText));

/** "Code for the pool gate" has the words of a door code, and is about the pool. */
export function namesOtherPlace(text: string): boolean {
  return wordsOf(text).some((word) => OTHER_LOCKS.includes(topicOfText(word) ?? ''));
}
const OTHER_LOCKS = [
  'wifi',
  'safe',
  'pool',
  'gym',
  'bicycles',
  'parking',
  'rubbish',
  'laundry',
  'ski',
  'sauna-and-spa',
  'hot-tub',
  'luggage-storage',
  'parcels',
  'tv',
  'cameras-and-alarm',
];
export const isOtherLock = lazily(({ question }) => namesOtherPlace(question));

/** The entries under a heading on this topic, or else those with a sentence on it. An FAQ wins over an essential. */
export function entriesAbout<E extends Entry>(entries: readonly E[], topic: string): E[] {
  const headed = entries.filter((entry) => headingTopic(entry) === topic);
  const faqs = headed.filter(({ essential }) => !essential);
  if (headed.length > 0) return faqs.length > 0 ? faqs : headed;
  return entries.filter((entry) => !entry.essential && sentenceTopics(entry).includes(topic));
}

export function isWayIn(entry: Entry): boolean {
  const heading = headingTopic(entry);
  if (heading !== null && !ARRIVAL.includes(heading)) return false;
  if (isOtherLock(entry)) return false;
  return (
    heading === 'getting-in' ||
    (heading !== 'lost-key' &&
      (sentenceTopics(entry).includes('getting-in') ||
        looksLikeDoorCode(entry.question, entry.answer)))
  );
}

/** The entry that best tells how to get in: the essentials know the stay's own code. */
export function wayInAmong<E extends Entry>(entries: readonly E[]): E | undefined {
  const ways = entries.filter(isWayIn);
  return (
    ways.find(({ essential }) => essential) ??
    ways.find(({ question, answer }) => looksLikeDoorCode(question, answer)) ??
    ways.find((entry) => headingTopic(entry) === 'getting-in') ??
    ways[0]
  );
}
