import { fold } from './fold.ts';

const LOCK =
  /acces|door|lock|key|gate\b|alarm|entry|entrance|get in|garage|puerta|porta|llave|cerradura|candado|teclado|entrar|porte|\bcles?\b|clefs?\b|serrure|cadenas|digicode|entree|tur(?:e|en|code)?\b|schlussel|schloss|tresor|\btor\b|zugang|eingang/;
const CODE_WORD =
  /code|\bpin\b|combination|codigo|clave|combinacion|combinaison|kombination|keypad|lockbox|key ?(?:safe|box)|\benter\b|\bpress\b|\bdial\b|punch|\btype\b|\bmarca\b|teclea|tapez|composez|eingeben/;
/** 3 to 8 digits, perhaps spaced or with keypad signs; not a time, a price or part of a phone number. */
const CODE =
  /(?<![\d$€£+]|\d[ :.,-])(?:\d{3,8}|\d(?:[ -]\d){3,7}|\d{2}[a-d]\d{2})(?![:.,]\d|[ -]?\d|\s?(?:[$€£%]|(?:m|km|h|uhr|eur|euros?|am|pm)\b))/;
const WIFI = /wi-?fi|wlan|internet/;

/** Whether an FAQ seems to give away a door, key-box or alarm code. Errs towards warning. */
export function looksLikeDoorCode(question: string, answer: string): boolean {
  const heading = fold(question);
  const sentences = fold(answer).split(/(?<=[.!?\n])\s+/);
  const whole = [heading, ...sentences].join(' ');
  if (!LOCK.test(whole) || !CODE_WORD.test(whole)) return false;
  return [heading, ...sentences].some(
    (sentence) => CODE.test(sentence) && (LOCK.test(sentence) || !WIFI.test(heading + sentence)),
  );
}

type Text = { question: string; answer: string };

/** Whether an FAQ or any of its translations looks like a door code. */
export function holdsDoorCode(
  faq: Text & { translations: Partial<Record<string, Text>> },
): boolean {
  return [faq, ...Object.values(faq.translations)].some(
    (text) => text && looksLikeDoorCode(text.question, text.answer),
  );
}

/** In a chat, a bare "4821" is a door code too. */
export const mayBeDoorCode = (message: string): boolean => looksLikeDoorCode('door code', message);

/** The text with its numbers hidden, if it speaks of a door code. */
export const maskDoorCodes = (text: string): string =>
  looksLikeDoorCode('', text) ? text.replace(new RegExp(CODE, 'gi'), '••••') : text;
