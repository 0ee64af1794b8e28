import { fold } from '@porchlight/shared/rules/fold';
import type { Span } from '@porchlight/shared/rules/passwords';

/** Zero to nine in the eight languages that guests write in. */
const DIGIT_WORDS = [
  'zero oh cero null nul',
  'one uno un une eins um een jeden',
  'two dos deux zwei zwo due dois twee dwa',
  'three tres trois drei tre drie trzy',
  'four cuatro quatre vier quattro quatro cztery',
  'five cinco cinq funf fuenf cinque vijf piec',
  'six seis sechs sei zes szesc',
  'seven siete sept sieben sette sete zeven siedem',
  'eight ocho huit acht otto oito osiem',
  'nine nueve neuf neun nove negen dziewiec',
];
const DIGITS = new Map(
  DIGIT_WORDS.flatMap((words, digit) => words.split(' ').map((word) => [word, String(digit)])),
);
/** What people say between two parts of a code. */
const JOINER = /^(and|then|dash|y|luego|et|puis|und|dann|e|poi|depois|en|dan|i|potem)$/;
const MIN_LENGTH = 3;
const MAX_GAP = 4;
const CLOCK = /^\d{1,2}:\d\d$/;
const CURRENCY = /[$€£]/;

interface Piece extends Span {
  key: string;
}

/** The text's runs of digits and of letters, with a digit's name read as that digit. */
export function piecesOf(text: string): Piece[] {
  return Array.from(text.matchAll(/\p{Nd}+|[\p{L}\p{M}]+/gu), ({ index, 0: written }) => {
    const folded = /[^ -~]/.test(written) ? fold(written) : written.toLowerCase();
    return { start: index, end: index + written.length, key: DIGITS.get(folded) ?? folded };
  });
}

const keyOf = (text: string) =>
  piecesOf(text)
    .map(({ key }) => key)
    .join('');

/** A host may store "4821#", "B5530" or "Gate 1234, door 56 78". Each part gives the way in away. */
function keysOf(stored: string): string[] {
  const shapes = [/\d(?:[ .-]?\d){2,}/g, /\d{4,}/g, /(?=\p{L}*\d)[\p{L}\d]{4,}/gu];
  const parts = shapes.flatMap((shape) => stored.match(shape) ?? []);
  return [stored, ...parts].map(keyOf).filter((key) => key.length >= MIN_LENGTH);
}

/** "305 555 4821" gives nothing away, and "4821 7395" is two codes. */
function isInPhoneNumber(text: string, start: number, end: number): boolean {
  const [before = ''] =
    text.slice(Math.max(0, start - 20), start).match(/[+(]?\d[\d ().-]*$/) ?? [];
  const [after = ''] = text.slice(end, end + 20).match(/^(?:[ .-]\d+)*/) ?? [];
  const whole = before + text.slice(start, end) + after;
  const digits = whole.replace(/\D/g, '').length;
  const isDialled = /^\+|^\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}$|^0\d+(?:[ .-]\d{2,4}){2,}$/.test(whole);
  return before + after !== '' && digits >= 9 && isDialled;
}

/** Finds stored codes in a text, however they are spaced, cased or spelled out. */
export class KnownCodes {
  /** Each with the code as it is stored. */
  private readonly keys: Map<string, string>;
  private readonly beginnings: Set<string>;

  constructor(stored: readonly string[]) {
    this.keys = new Map(stored.flatMap((code) => keysOf(code).map((key) => [key, code] as const)));
    this.beginnings = new Set(
      [...this.keys.keys()].flatMap((key) => Array.from(key, (_, at) => key.slice(0, at + 1))),
    );
  }

  find(text: string): Span[] {
    const pieces = this.keys.size > 0 ? piecesOf(text) : [];
    const found: Span[] = [];
    for (const [at, { start }] of pieces.entries()) {
      if (start < (found.at(-1)?.end ?? 0)) continue;
      const { end, code = '' } = this.codeAt(pieces, at) ?? {};
      if (!end || CLOCK.test(text.slice(start, end))) continue;
      if (CURRENCY.test(text.charAt(start - 1) + text.slice(end, end + 2).trim()[0])) continue;
      if (isInPhoneNumber(text, start, end)) continue;
      // The sign belongs to the code where it is stored with it.
      const sign = (at: number, stored: string | undefined) =>
        Number(/[#*]/.test(text.charAt(at)) && text.charAt(at) === stored);
      found.push({ start: start - sign(start - 1, code[0]), end: end + sign(end, code.at(-1)) });
    }
    return found;
  }

  /** The longest code that starts at this piece. */
  private codeAt(pieces: Piece[], first: number) {
    let read = '';
    let found: { code: string; end: number } | undefined;
    for (let at = first, joiners = 0; joiners < 3; at++) {
      const piece = pieces[at];
      if (!piece || (read && piece.start - (pieces[at - 1]?.end ?? 0) > MAX_GAP)) break;
      if (this.beginnings.has(read + piece.key)) [read, joiners] = [read + piece.key, 0];
      else if (read && JOINER.test(piece.key)) joiners++;
      else break;
      const code = this.keys.get(read);
      if (code && joiners === 0) found = { code, end: piece.end };
    }
    return found;
  }
}

/** The text with something else in place of each of these spans, which may overlap. */
export function replaceSpans(text: string, spans: Span[], by: string): string {
  let result = '';
  let done = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start >= done) result += text.slice(done, start) + by;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}
