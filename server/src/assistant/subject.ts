import { fold } from '@porchlight/shared/rules/fold';
import { topicOf } from './grouping.ts';
import { aspects, topics } from './lexicon.ts';
import type { MessageReading } from './reading.ts';
import { type Tokens, tokenize } from './text/tokens.ts';

/** Low, since without the model even the likeliest of a hundred topics often has little more. */
const ON_TOPIC = 0.2;
const TROUBLED = 0.4;
const PLAINLY = 0.6;

/** Whether the likeliest topic of the message, or of one of its sentences, is among these. */
export function isAbout({ whole, parts }: MessageReading, labels: readonly string[]): boolean {
  return [whole, ...parts].some(
    (part) => topics.share(part.topics, labels) >= Math.max(ON_TOPIC, ...part.topics),
  );
}

/** What a short text is about: the topics that its words plainly name, or else its likeliest. */
export function subjectsOf({ whole, words }: MessageReading): string[] {
  const named = topics.labels.filter((label) =>
    words.some((word) => topics.share(word.topics, [label]) >= PLAINLY),
  );
  return named.length > 0
    ? named
    : topics.labels.filter((_, at) => whole.topics[at] === Math.max(...whole.topics));
}

/** These ways of asking have no word that names the topic. */
const GETTING_IN =
  /\b(get|let \w+) in(side|to)?\b|\b(como|comment) (\w+ ){0,2}r?entr|\bkommen? (\w+ ){0,2}(rein|hinein|in die|ins)\b/;

export function asksToGetIn({ folded }: Tokens, message: MessageReading): boolean {
  return (
    GETTING_IN.test(folded) || isAbout(message, ['getting-in', 'lost-key', 'cameras-and-alarm'])
  );
}

interface Offer {
  /** A topic's label, or anything else to have the name speak. */
  kind: string;
  name: string;
}

/** The offer that a message asks for. Someone who reports a dirty flat is not sold a clean. */
export function fittingOffer<O extends Offer>(
  { folded }: Tokens,
  message: MessageReading,
  offers: readonly O[],
): O | undefined {
  const isComplaint =
    aspects.share(message.whole.aspects, ['trouble']) >= TROUBLED ||
    isAbout(message, ['complaint', 'damage', 'money-dispute']);
  if (isComplaint) return undefined;
  return (
    offers.find(({ name }) => name.length > 3 && folded.includes(fold(name))) ??
    offers.find(({ kind, name }) =>
      isAbout(message, [topics.labels.includes(kind) ? kind : (topicOf(tokenize(name)) ?? '')]),
    )
  );
}
