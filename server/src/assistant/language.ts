import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { eld } from 'eld/extrasmall';
import { languages } from './lexicon.ts';
import type { Tokens } from './text/tokens.ts';

/** "Wifi?" belongs to no language, so one that is expected counts as this many times likelier. */
const EXPECTED = 20;
/** By how much a general detector must prefer some other language to the best of ours. */
const OTHER_LEAD = 0.04;
const NOT_LATIN = /(?!\p{Script=Latin})\p{L}/gu;

const isOurs = (code: string) => LANGUAGES.some((language) => language === code);

/** Our classifier knows guests' short messages best, but would take Swedish for Dutch. */
function isOtherLanguage({ text }: Tokens): boolean {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if ((text.match(NOT_LATIN)?.length ?? 0) > letters / 3) return true;
  const scores = Object.entries(eld.detect(text).getScores());
  const best = (ours: boolean) => scores.find(([code]) => isOurs(code) === ours)?.[1] ?? 0;
  return best(false) - best(true) > OTHER_LEAD;
}

/** Undefined for a language that is none of ours. Where the text leaves it open, the first that is expected. */
export function detectLanguage(
  tokens: Tokens,
  ...expected: [Language, ...(Language | null)[]]
): Language | undefined {
  if (!/\p{L}/u.test(tokens.text)) return expected[0];
  if (isOtherLanguage(tokens)) return undefined;
  const spread = languages.spread(tokens.features, { features: 1, embedding: 0 });
  const chance = (language: Language) =>
    languages.share(spread, [language]) *
    (expected.includes(language) ? EXPECTED / (1 + expected.indexOf(language)) : 1);
  return LANGUAGES.reduce((best, language) => (chance(language) > chance(best) ? language : best));
}
