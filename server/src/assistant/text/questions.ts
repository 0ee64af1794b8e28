import { topicOf } from '../topic.ts';
import { tokenize } from './tokens.ts';

/** By language, since the Polish for "and" is the English "I". */
const LANGUAGES = [
  { and: 'and(?: also)?', openers: 'what|when|where|which|who|how|is|are|can|do|does' },
  {
    and: 'y',
    openers:
      'que|qué|cuándo|cuando|dónde|donde|cómo|como|cuál|cual|cuánto|hay|a qué|se puede|tenéis|tienen',
  },
  {
    and: 'et',
    openers:
      'où|quand|comment|quel(?:le)?s?|combien|à quelle|est-ce|y a-t-il|il y a|peut-on|avez-vous',
  },
  {
    and: 'und',
    openers:
      'was|wann|wo|wohin|wie|welche[rsn]?|gibt es|kann|können|darf|dürfen|bis wann|ab wann|haben sie',
  },
  {
    and: 'ed?',
    openers: "dove|dov['’]è|quando|come|qual[ei]?|quanto|a che ora|c['’]è|ci sono|si può",
  },
  { and: 'e', openers: 'onde|como|a que horas|há|tem|pode|podemos' },
  { and: 'en', openers: 'wat|waar|wanneer|hoe|welke?|is|zijn er|mag|mogen|kunnen' },
  { and: 'i|oraz', openers: 'gdzie|kiedy|jak|jaki?e?|jaka|ile|czy|o której' },
];
const OPENERS = LANGUAGES.map(({ openers }) => openers).join('|');
const JOINTS = LANGUAGES.map(({ and, openers }) => `(?:${and})\\s+(?=¿?(?:${openers})(?!\\p{L}))`);
const BOUNDARY = new RegExp(`(?<=\\?)\\s+|,?\\s+(?:${JOINTS.join('|')})`, 'iu');
const LISTING = /,?\s+(?!(?<=\bbed )\S+ breakfast)(?:and|&|y|et|und|oraz)\s+/iu;
const STARTS_ASKING = new RegExp(`^¿|^(?:${OPENERS})(?!\\p{L})`, 'iu');
const MAX_QUESTIONS = 4;
const MAX_LISTING_WORDS = 12;

const isQuestion = (text: string) => text.includes('?') || STARTS_ASKING.test(text);

/** "Is there a pool and a sauna?" asks two things, and "is there salt and pepper?" one. */
function thingsIn(question: string): string[] {
  const parts = question.split(LISTING);
  const isShort = question.split(/\s+/).length <= MAX_LISTING_WORDS;
  if (parts.length < 2 || !isShort || !isQuestion(question)) return [question];
  const subjects = new Set(parts.map((part) => topicOf(tokenize(part))));
  return subjects.size === parts.length && !subjects.has(null) ? parts : [question];
}

/** Splits "When is checkout and where do we park?" in two. A single question comes back whole. */
export function questionsIn(text: string): string[] {
  const parts = text.split(BOUNDARY).filter((part) => /\p{L}/u.test(part));
  // What follows a question without asking anything only explains it.
  const questions = parts.filter((part, at) => at === 0 || isQuestion(part)).flatMap(thingsIn);
  return questions.length > 1 && questions.length <= MAX_QUESTIONS ? questions : [text];
}
