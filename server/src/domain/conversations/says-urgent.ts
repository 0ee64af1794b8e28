import { plainOf } from '../../assistant/text/tokens.ts';

/** The word that `handover.afterHours` asks for, in each language. */
const URGENT = /(?:urgen|dringend|piln)\w*/.source;
const NOT = /(?:not?|nothing|isn ?t|nada|pas|rien|nichts?|non|niente|nao|niet|niets|geen|nie|nic)/
  .source;

const SAID = new RegExp(`(?<!\\b${NOT} (?:\\w+ ){0,2})\\b${URGENT}`);
const SAID_ALONE = new RegExp(`^(?:${URGENT} ?)+$`);

/** Guests are promised that this word fetches a person, so no model decides it. A denial counts within its clause. */
export const saysUrgent = (text: string): boolean =>
  text.split(/\p{Terminal_Punctuation}/u).some((clause) => SAID.test(plainOf(clause)));

/** The word alone says nothing of what is wrong. */
export const saysOnlyUrgent = (text: string): boolean => SAID_ALONE.test(plainOf(text));
