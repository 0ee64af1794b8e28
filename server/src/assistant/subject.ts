import { fold } from '@porchlight/shared/rules/fold';
import { aspects, topics } from './lexicon.ts';
import { best, sum } from './math/vectors.ts';
import { type EntryReading, type MessageReading, textOf } from './reading.ts';
import { type Tokens, tokenize } from './text/tokens.ts';
import { tourKeywords } from './text/tour-keywords.ts';
import { readWords, type Word, wordMatches } from './text/words.ts';
import { topicOf } from './topic.ts';

/** Low, since without the model even the likeliest of a hundred topics often has little more. */
const ON_TOPIC = 0.2;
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

export const mentions = (entry: EntryReading, labels: readonly string[]): boolean =>
  topics.share(entry.sentenceTopics, labels) >= ON_TOPIC;

const COMING = ['check-in-time', 'early-check-in'];
const GOING = ['check-out', 'late-check-out'];

/** Check-in and check-out are worded so alike that the networks take one for the other. */
export function isOpposite({ whole }: MessageReading, entry: EntryReading): boolean {
  const differs = (asked: string[], told: string[]) =>
    topics.share(whole.topics, asked) >= PLAINLY &&
    topics.share(entry.heading.topics, told) >= PLAINLY &&
    !mentions(entry, asked);
  return differs(COMING, GOING) || differs(GOING, COMING);
}

export function isGreeting({ whole, words }: MessageReading): boolean {
  const share = (label: string) => topics.share(whole.topics, [label]);
  return share('greeting') > share('thanks-and-goodbye') && words.length < 6;
}

/** These ways of asking have no word that names the topic. */
const GETTING_IN =
  /\b(get|let \w+) in(side|to the (flat|house|apartment|building))?\W*($|[,.?!])|\b(como|comment) (\w+ ){0,2}r?entr|\bkommen? (\w+ ){0,2}(rein|hinein|in die wohnung|ins haus)\b/;

export function asksToGetIn({ folded }: Tokens, message: MessageReading): boolean {
  return GETTING_IN.test(folded) || isAbout(message, ['getting-in']);
}

/** "If it drops, unplug the router": how hosts write about faults without naming one. */
const CONDITION = /\b(?:if|should|si|s.il|en cas|en caso|wenn|falls|sollte|bei)\b/;
const TROUBLED = 0.35;

/** Whether an entry says what to do when something goes wrong, as against describing it at work. */
export function givesSteps(entry: EntryReading): boolean {
  const trouble = best([entry.heading, ...entry.sentences], (part) =>
    aspects.share(part.aspects, ['trouble']),
  );
  return trouble >= TROUBLED || CONDITION.test(fold(textOf(entry)));
}

const BROKEN =
  /(?:not|n.t|stopped) work|broken|out of order|n(?:o|on|ao) fun[cz]iona|averia|estropead|(?:marche|fonctionne) (?:pas|plus)|en panne|funktioniert nicht|kaputt|defe[ck]t|guast[oa]|avariad|werkt niet|kapot|nie dzia.a|zepsu/;

/** In so many words, as against "it is cold", which a description of the heating may answer. */
export const saysBroken = ({ folded }: Tokens): boolean =>
  !folded.includes('?') && BROKEN.test(folded);

export interface Extra {
  _id: string;
  /** A topic's label, or anything else to have the name speak. */
  kind: string;
  name: string;
}

/** The extra that a message asks for. */
export function fittingOffer(
  { folded }: Tokens,
  message: MessageReading,
  extras: readonly Extra[],
): Extra | undefined {
  return (
    extras.find(({ name }) => name.length > 3 && folded.includes(fold(name))) ??
    extras.find(({ kind, name }) =>
      isAbout(message, [topics.labels.includes(kind) ? kind : (topicOf(tokenize(name)) ?? '')]),
    )
  );
}

/** How many of a name's words make it recognisable. Near spellings count for less than one. */
const NAMING_WORDS = 1.4;

/** One word can name a tour if it is long, and found under few topics. */
const isTelling = ({ text, weight }: Word) => text.length >= 5 && weight >= 0.7;

/** "Kayak" for "kayaking". */
const sharesStem = ({ text }: Word, others: readonly Word[]) =>
  others.some((other) => fold(other.text).slice(0, 5) === fold(text).slice(0, 5));

/** Whether a message has a telling word that one entry has and another lacks, as "Netflix" in "the Netflix password". */
export function namesOnly(
  message: MessageReading,
  entry: EntryReading,
  other: EntryReading,
): boolean {
  const [own, others] = [readWords(textOf(entry)), readWords(textOf(other))];
  return message.words.some(
    (word) => isTelling(word) && sharesStem(word, own) && !sharesStem(word, others),
  );
}

/**
 * Whether a message names one of these tours: by most of a name that the entry which would answer it
 * lacks, or, where none would, by one telling word that no likely entry has.
 */
export function namesTour(
  message: MessageReading,
  names: readonly string[],
  { answer, candidates }: { answer: EntryReading | undefined; candidates: EntryReading[] },
): boolean {
  const wordsIn = (entry: EntryReading | undefined) => (entry ? readWords(textOf(entry)) : []);
  const isOnlyAsked = (word: Word) =>
    sharesStem(word, message.words) && !candidates.some((it) => sharesStem(word, wordsIn(it)));
  return names.some((name) => {
    const words = readWords(tourKeywords(name).join(' '));
    const isNamedIn = (others: Word[]) =>
      sum(wordMatches(words, others)) >= Math.min(NAMING_WORDS, 0.9 * words.length);
    if (words.length > 0 && isNamedIn(message.words)) return !isNamedIn(wordsIn(answer));
    return !answer && words.filter(isTelling).some(isOnlyAsked);
  });
}
