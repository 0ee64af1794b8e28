import { LANGUAGES, type Language } from '@porchlight/shared/i18n/languages';
import { fold } from '@porchlight/shared/rules/fold';

/** Two to twelve, then the tens to fifty. "One" is left out: it is also an article. */
const NUMBER_WORDS: Record<Language, string> = {
  en: 'two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty',
  es: 'dos tres cuatro cinco seis siete ocho nueve diez once doce veinte treinta cuarenta cincuenta',
  fr: 'deux trois quatre cinq six sept huit neuf dix onze douze vingt trente quarante cinquante',
  de: 'zwei drei vier funf sechs sieben acht neun zehn elf zwolf zwanzig dreissig vierzig funfzig',
  it: 'due tre quattro cinque sei sette otto nove dieci undici dodici venti trenta quaranta cinquanta',
  pt: 'dois tres quatro cinco seis sete oito nove dez onze doze vinte trinta quarenta cinquenta',
  nl: 'twee drie vier vijf zes zeven acht negen tien elf twaalf twintig dertig veertig vijftig',
  pl: 'dwa trzy cztery piec szesc siedem osiem dziewiec dziesiec jedenascie dwanascie dwadziescia trzydziesci czterdziesci piecdziesiat',
};

const LINK =
  /(?:https?:\/\/|www\.)\S+|[\w.+-]+@[\w.-]+\.\w+|\b[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:\/\S*)?/g;
const PHONE = /\+?\d(?:[ ()./-]{0,2}\d){6,}/g;
const TIME =
  /\b(\d{1,2})(?:(?:[:.h] ?(\d\d))? ?([ap])\.?m\b\.?|(?:[:.](\d\d))? ?(?:uhr|uur|h)\b(?! ?\d)|(?::| ?h ?)(\d\d)\b)/g;
const CURRENCY =
  '[€£$]|(?:euros?|eur|pounds?|gbp|libras?|livres?|pfund|dollars?|dolares|usd|chf)\\b';
const AMOUNT = '\\d+(?:[.,]\\d+)*';
const PRICE = new RegExp(`(${CURRENCY}) ?(${AMOUNT})|(${AMOUNT}) ?(${CURRENCY})`, 'g');
/** Letters mixed with digits or keypad signs. */
const CODE = /[#*]?\b(?=\w*\d)\w+(?:-\w+)*\b[#*]?/g;
/** A password may be an ordinary word, so it is known by what introduces it. */
const NAMED =
  /(?:password|passwort|kennwort|contraseña|clave|mot de passe|code|código|codice|senha|palavra-passe|wachtwoord|hasło|\bkod|network|netzwerk|netwerk|réseau|\bre[dt]e?|sieć)(?: [^\s:.,]+){0,4}?(?: (?:is|ist|lautet|heißt|es|est|è|é|to|brzmi) |\s?: )\s*["“„«']?\s?([^\s"”“»']*[^\s"”“»'.,;!])/giu;

const currencyOf = (text: string) =>
  /^(€|eur)/.test(text)
    ? '€'
    : /^(£|pound|gbp|li|pf)/.test(text)
      ? '£'
      : text === 'chf'
        ? text
        : '$';
/** "12,50" and "12.5" are one amount. So are "1,200" and "1.200". */
const amountOf = (text: string) =>
  String(Number(text.replace(/[.,](?=\d{3}\b)/g, '').replace(',', '.')));

/** A text's checkable facts, each in one spelling: "3 pm" and "15 Uhr" both give `time 15:00`. */
function factsOf(text: string, languages: readonly Language[]): string[] {
  const facts: string[] = [];
  const take = (fact: string) => {
    facts.push(fact);
    return ' ';
  };
  // Links are compared as written, since a path may tell upper case from lower.
  fold(
    text
      .replace(/\b([ap])\.m\./gi, '$1m')
      .replace(LINK, (link) => take(`link ${link.replace(/[.,;:!?)]+$/, '')}`)),
  )
    .replace(/[a-z]+/g, (word) => {
      const at = Math.max(
        ...languages.map((language) => NUMBER_WORDS[language].split(' ').indexOf(word)),
      );
      return at < 0 ? word : String(at < 11 ? at + 2 : (at - 9) * 10);
    })
    .replace(PHONE, (phone) => take(`phone ${phone.replace(/\D/g, '')}`))
    .replace(PRICE, (_, sign, amount, amountFirst, signLast) =>
      take(`price ${amountOf(amount ?? amountFirst)} ${currencyOf(sign ?? signLast)}`),
    )
    .replace(TIME, (_, hour, minutes, half, dotted, attached) => {
      const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
      return take(`time ${hours}:${minutes ?? dotted ?? attached ?? '00'}`);
    })
    .replace(/\b\d+[.,]\d+\b/g, (number) => take(`number ${amountOf(number)}`))
    // Digits are kept as written, since a code's leading zero matters.
    .replace(CODE, (code) => take(`number ${code}`));
  return facts;
}

/** What a fact in a source also vouches for: "at 15" for "3 pm", "20" for "£20". */
function withLooserForms(fact: string): string[] {
  const [, hour] = fact.match(/^time (\d+):00$/) ?? [];
  if (hour) return [fact, `number ${hour}`, `number ${Number(hour) % 12 || 12}`];
  return fact.startsWith('price') ? [fact, `number ${fact.split(' ')[1]}`] : [fact];
}

/** The numbers, times, prices, codes, links and phone numbers in `text` that `source` lacks. */
export function unsupportedFacts(text: string, language: Language, source: string): string[] {
  const known = new Set(factsOf(source, LANGUAGES).flatMap(withLooserForms));
  const sourceWords = source.split(/[\s"”“„«»']+/).map((word) => word.replace(/[.,;!]+$/, ''));
  const names = [...text.matchAll(NAMED)]
    .map(([, name = '']) => name)
    .filter((name) => !sourceWords.includes(name));
  return [...factsOf(text, [language]).filter((fact) => !known.has(fact)), ...names];
}
