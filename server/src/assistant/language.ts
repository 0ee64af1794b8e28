import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { eld } from 'eld/extrasmall';
import { languages } from './lexicon.ts';
import type { Tokens } from './text/tokens.ts';

/** "Wifi?" belongs to no language, so one that is expected counts as this many times likelier. */
const EXPECTED = { first: 20, firstForOneWord: 100, second: 3 };
/** From this chance our classifier is believed. It must be surer against a general detector that is clear. */
const SURE = { usually: 0.95, againstClear: 0.99 };
const CLEAR = { lead: 0.06, words: 4 };

const isOurs = (code: string) => LANGUAGES.some((language) => language === code);
const countOf = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0;

/** Our classifier knows guests' short messages best, but has only our languages: it takes Swedish for Dutch. */
function isOtherLanguage({ text, plain }: Tokens, ourChance: number): boolean {
  if (countOf(/(?!\p{Script=Latin})\p{L}/gu, text) > countOf(/\p{L}/gu, text) / 3) return true;
  const words = plain.split(' ').length;
  if (words < 2 || ourChance >= SURE.againstClear) return false;
  const scores = Object.entries(eld.detect(text).getScores());
  const best = (ours: boolean) => scores.find(([code]) => isOurs(code) === ours)?.[1] ?? 0;
  const lead = best(false) - best(true);
  return (lead > 0 && ourChance < SURE.usually) || (lead > CLEAR.lead && words >= CLEAR.words);
}

/** Undefined for a language that is none of ours. Where the text leaves it open, the first that is expected. */
export function detectLanguage(
  tokens: Tokens,
  ...expected: [Language, Language?]
): Language | undefined {
  if (!/\p{L}/u.test(tokens.text)) return expected[0];
  const spread = languages.spread(tokens.features, { features: 1, embedding: 0 });
  if (isOtherLanguage(tokens, Math.max(...spread))) return undefined;
  const weights = [
    tokens.plain.includes(' ') ? EXPECTED.first : EXPECTED.firstForOneWord,
    EXPECTED.second,
  ];
  const chance = (language: Language) =>
    languages.share(spread, [language]) * (weights[expected.indexOf(language)] ?? 1);
  return LANGUAGES.reduce((best, language) => (chance(language) > chance(best) ? language : best));
}
