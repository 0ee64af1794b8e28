import type { DetailName } from '@porchlight/shared/rules/details';
import { plainOf, sentencesOf } from '../text/tokens.ts';
import de from './de.json';
import en from './en.json';
import es from './es.json';
import fr from './fr.json';
import it from './it.json';
import nl from './nl.json';
import pl from './pl.json';
import pt from './pt.json';

/** One language's words, as lists with commas. A word that ends in `*` takes any ending. */
interface Words {
  /** What each detail is called. */
  terms: Partial<Record<DetailName, string>>;
  /** What else a plain question about that one may say. */
  also: Partial<Record<DetailName, string>>;
  /** Phrases that hold a term and mean something else: "pool table". */
  others: string;
  /** What any plain question may say. */
  plain: string;
  where: string;
}

export interface Mention {
  name: DetailName;
  /** The sentence asks only what the detail tells, asks where the thing is, or asks more. */
  asks: 'plain' | 'where' | 'more';
}

const plain = (text: string) => plainOf(text).replaceAll('ł', 'l');

const patternOf = (phrase: string) =>
  phrase
    .trim()
    .split(' ')
    .map((word) => plain(word) + (word.endsWith('*') ? '\\S*' : ''))
    .join(' ');

/** The longest first, since the first that fits is taken. */
const anyOf = (list = '') =>
  list
    .split(',')
    .map(patternOf)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .join('|');

const phrases = (list?: string) => new RegExp(`(?<!\\S)(?:${anyOf(list) || '(?!)'})(?!\\S)`, 'g');

function compile({ terms, also, others, plain, where }: Words) {
  const names = Object.keys(terms) as DetailName[];
  return {
    terms: [
      ...names.map((name) => ({ name, pattern: phrases(terms[name]) })),
      { name: undefined, pattern: phrases(others) },
    ],
    anyTerm: phrases([others, ...Object.values(terms)].join()),
    also: new Map(names.map((name) => [name, phrases(also[name])])),
    plain: phrases(plain),
    where: phrases(where),
  };
}

const VOCABULARIES = [en, es, fr, de, it, pt, nl, pl].map(compile);

/** The details that a sentence names in one language, and how many of its words that leaves unread. */
function read(
  sentence: string,
  { terms, anyTerm, also, plain, where }: ReturnType<typeof compile>,
) {
  const found = (sentence.search(anyTerm) < 0 ? [] : terms)
    .flatMap(({ name, pattern }) =>
      [...sentence.matchAll(pattern)].map(([words]) => ({ name, words })),
    )
    .sort((a, b) => b.words.length - a.words.length);
  let rest = ` ${sentence} `;
  const names = new Set<DetailName>();
  for (const { name, words } of found) {
    if (!rest.includes(` ${words} `)) continue;
    rest = rest.replace(` ${words} `, name ? ' ' : ' ? ');
    if (name) names.add(name);
  }
  // "A kettle in the kitchen" is about the kettle.
  for (const { name, words } of found) {
    const isSetting = (other: DetailName) =>
      other !== name && !words.replace(also.get(other) ?? '', '');
    if (name && [...names].some(isSetting)) names.delete(name);
  }
  for (const name of names) rest = rest.replace(also.get(name) ?? '', '');
  rest = rest.replace(plain, '');
  const asksWhere = rest.search(where) >= 0;
  const unread = rest.replace(where, '').split(' ').filter(Boolean).length;
  const asks: Mention['asks'] = unread > 0 ? 'more' : asksWhere ? 'where' : 'plain';
  return { unread, mentions: [...names].map((name) => ({ name, asks })) };
}

/** In the language that explains most of the words, so that "four towels" has no French oven in it. */
function mentionsIn(words: string): Mention[] {
  const readings = VOCABULARIES.map((vocabulary) => read(plain(words), vocabulary));
  readings.sort((a, b) => a.unread - b.unread || b.mentions.length - a.mentions.length);
  return readings[0]?.mentions ?? [];
}

export const detailsNamedIn = (text: string): DetailName[] =>
  sentencesOf(text).flatMap((sentence) => mentionsIn(sentence).map(({ name }) => name));

/** "I feel the cold, are there extra blankets?" sets a scene and then asks. "Towels, sheets?" is one list. */
const SCENE = /^(?:\S+ ){2,}\S*(?:[,:…)]|\.{3}) +(?=\S+ \S)/u;

/** What a message asks about. A detail that only sets the scene, as in "We have a dog. Is there a vet?", asks more. */
export function detailsAskedIn(text: string): Mention[] {
  const sentences = sentencesOf(text);
  const questions = sentences.filter((sentence) => sentence.includes('?'));
  const asked = (questions.length > 0 ? questions : sentences.slice(-1)).flatMap((sentence) => {
    const whole = mentionsIn(sentence);
    const last = whole.some(({ asks }) => asks === 'more')
      ? mentionsIn(sentence.replace(SCENE, ''))
      : [];
    return last.length > 0 ? last : whole;
  });
  return asked.length > 0 ? asked : detailsNamedIn(text).map((name) => ({ name, asks: 'more' }));
}
