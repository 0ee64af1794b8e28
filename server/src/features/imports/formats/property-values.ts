import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { fold } from '@porchlight/shared/rules/fold';
import { isFormulaError, keyOf, vocabulary } from './table.ts';

const MAX_VALUE_LENGTH = 64;
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const TIME_LEAD =
  /^(from|after|by|before|until|desde|hasta|antes de|a partir de|des|avant|jusqu.a|ab|bis|a)( las?)? /;
const TIME = /^(\d{1,2})(?:[:.h]?(\d\d)(?::\d\d)?)?(am|pm|h|hs|hrs?|horas|heures|uhr)?$/;

const namedTime = vocabulary({
  '12:00': 'noon, 12 noon, midday, mediodía, midi, mittag, mittags',
  '00:00': 'midnight, medianoche, minuit, mitternacht',
});

const namedLanguage = vocabulary({
  en: 'en, english, inglés, anglais, englisch',
  es: 'es, spanish, español, castellano, espagnol, spanisch',
  fr: 'fr, french, francés, français, französisch',
  de: 'de, german, alemán, allemand, deutsch',
  it: 'it, italian, italiano, italien, italienisch',
  pt: 'pt, portuguese, português, portugués, portugais, portugiesisch',
  nl: 'nl, dutch, nederlands, neerlandés, holandés, néerlandais, niederländisch',
  pl: 'pl, polish, polski, polaco, polonais, polnisch',
});

const informalCountry = vocabulary({
  US: 'usa, united states of america, eeuu',
  GB: 'uk, great britain, england, scotland, wales, northern ireland, inglaterra, angleterre, großbritannien',
  NL: 'holland, the netherlands, holanda, hollande',
  CZ: 'czech republic, república checa, république tchèque',
  TR: 'turkey',
});

const absence = vocabulary({
  unknown: `n/a, n/d, k.A., s/o, nc, tbd, tbc, tba, null, nil, nan, unknown, not applicable, not set, pending,
    x, xx, xxx, xxxx, pendiente, no aplica, inconnu, sans objet, à venir, unbekannt, entfällt, folgt`,
  none: `none, no, no code, not needed, ninguno, ninguna, no hay, sin código, aucun, aucune, non, néant,
    pas de code, kein, keiner, keine, keins, nein, kein code`,
});

/** What people type where they have no value. For parking, "none" is one. */
export function isNoValue(text: string, field: string): boolean {
  if (!/[\p{L}\p{N}]/u.test(text) || isFormulaError(text)) return true;
  // NO is Norway, and NA Namibia.
  if (field === 'country' && /^[A-Z]{2}$/i.test(text)) return false;
  const said = field === 'name' ? undefined : absence(text);
  return said === 'unknown' || (said === 'none' && field !== 'parking');
}

/** "Ask the host" in this column would be told to guests as their code. */
export const doorCodeOf = (text: string) => (/\d|^\S+$/.test(text) ? text : undefined);

let countries: Map<string, string> | undefined;

function countriesByName(): Map<string, string> {
  const names = LANGUAGES.map(
    (language) => new Intl.DisplayNames(language, { type: 'region', fallback: 'none' }),
  );
  const byName = new Map<string, string>();
  for (const code of LETTERS.flatMap((first) => LETTERS.map((second) => first + second))) {
    // Retired codes, such as DD, bear the name of their successor.
    if (code === 'ZZ' || new Intl.Locale(`und-${code}`).region !== code) continue;
    for (const name of names.flatMap((inLanguage) => inLanguage.of(code) ?? [])) {
      byName.set(keyOf(name), code).set(keyOf(code), code);
    }
  }
  return byName;
}

export function countryOf(text: string): string | undefined {
  countries ??= countriesByName();
  return informalCountry(text) ?? countries.get(keyOf(text));
}

export const languageOf = (text: string) => namedLanguage(text.replace(/^(..)[-_]..$/, '$1'));

/** As HH:MM. A bare "3" or "3:00" is refused: it probably means the afternoon, but may not. */
export function timeOf(text: string): string | undefined {
  const plain = fold(text.slice(0, MAX_VALUE_LENGTH)).replace(TIME_LEAD, '');
  const [, hours, minutes = '00', unit] = plain.replace(/\s|\.(?!\d)/g, '').match(TIME) ?? [];
  if (!hours) return namedTime(plain);

  let hour = Number(hours);
  if (unit === 'am' || unit === 'pm') {
    if (hour > 12) return undefined;
    hour = (hour % 12) + (unit === 'pm' ? 12 : 0);
  } else if (!unit && hours.length === 1 && hour < 7) return undefined;
  if (hour > 23 || Number(minutes) > 59) return undefined;
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}

/** Abbreviations such as EST are refused, because they would ignore summer time. */
export function timeZoneOf(text: string): string | undefined {
  if (text.length > MAX_VALUE_LENGTH || !/\/|^utc$/i.test(text)) return undefined;
  const timeZone = text.replaceAll(' ', '_');
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    // Intl corrects the case, but also swaps Europe/Kyiv for its former name.
    return keyOf(known) === keyOf(timeZone) ? known : timeZone;
  } catch {
    return undefined;
  }
}
