import { plainOf } from '../../assistant/text/tokens.ts';

const anyOf = (...patterns: string[]) => `\\b(?:${patterns.join('|')})\\b`;

/** The word that `handover.afterHours` asks for in each language, and its like. "Les urgences" are a place. */
const URGENT = anyOf(
  'urgen(?!ces|cias|t care)\\w*',
  'dringend\\w*|eilt|spoed|piln(?:[aeyi]|ie|ego)|asap',
  '(?:it|this|that) can ?(?:no)?t wait',
);
const NOT = anyOf('not?|nothing|isn ?t|nada|pas|rien|nichts?|non|niente|nao|niets?|geen|nie|nic');
/** Only these may follow a denial, since "not working urgent" denies nothing. */
const BETWEEN = anyOf(
  'so|that|too|very|really|es|e|jest|d|di|si|muy|tan|tres|sehr|molto|muito|zo|tak',
);

const SAID = new RegExp(`(?<!${NOT} (?:${BETWEEN} ){0,2})${URGENT}`);

/** Guests are promised that this word fetches a person, so no model decides it. A denial counts within its clause. */
export const saysUrgent = (text: string): boolean =>
  text.split(/\p{Terminal_Punctuation}/u).some((clause) => SAID.test(plainOf(clause)));

/** What is left to say what is wrong. */
export const withoutUrgent = (text: string): string =>
  text.replace(/\p{L}+/gu, (word) => (saysUrgent(word) ? '' : word));
