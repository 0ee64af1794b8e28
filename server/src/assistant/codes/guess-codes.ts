import { fold } from '@porchlight/shared/rules/fold';
import type { Span } from '@porchlight/shared/rules/passwords';
import * as says from './code-words.ts';
import { piecesOf } from './known-codes.ts';

/** A number with all that is written on to it, and the groups that follow it. */
const NUMBER =
  /(?<![\p{L}\d])(?:\p{Lu}[ -])?\p{L}{0,3}\d[\p{L}\d]{0,15}(?:(?:[ .,/:-]| - |, (?=\d\b))\d[\p{L}\d]{0,15}){0,9}/gu;
const SHOUTED_WORD = /(?<=(?:\bis|\best?|\bist|:) ["“«']?)\p{Lu}{4,10}(?![\p{L}\d-])/gu;
const ADDRESS = /(?:https?:\/\/|www\.)\S{1,2000}|[\w.+-]{1,64}@[\w.-]{1,200}/g;
const DIGITS = { min: 3, max: 8 };
const CONTEXT = 160;
/** Judging a number is slow, and a text with more of them is a timetable or a price list. */
const MAX_JUDGED = 25;

/** Times, dates, sums and ranges. A code in pairs can look like the last three. */
const CLOCK = /\d:\d\d|^\d{1,2}h\d\d|^24[/ ]7|^(?:[01]?\d|2[0-4])[.][0-5][05](?:\D|$)|\d ?[ap]m\b/i;
const DATE_OR_SUM =
  /^(?:[0-3]?\d[./][01]?\d(?:[./](?:20)?\d\d)?|20\d\d-\d\d-\d\d|\d{1,3}(?:[.,]\d{3})+|\d+[.,]\d\d?|\d{1,2} ?- ?\d\d?|\d{1,2}, \d)$/;
const YEAR = /^(?:1\d|20)\d\d$/;
const MEASURE = /^\d+(?:[kcm]?m|k?w|v|kg|m?l|m2|st|nd|rd|th|er)$/i;
const RANGE = /^(?:(\d)\d\d-\1\d\d|[0-2]\d[03]0 ?- ?[0-2]\d[03]0)$/;
/** Rooms, years and makes of things have these shapes, so they need a word that touches them. */
const MAY_BE_ANYTHING = /^(?:\d{3}|(?:1[5-9]|20)\d\d|\d+00|\p{L}{2}.*|\p{L} .*|.*\p{L}.*-.*)$/u;
const POSTCODE = /^(?:\d{4,5}|\d\d-\d{3}|\d{4}-\d{3}|\d{4}\p{Lu}{2})$/u;

/** Where the last of these words ends, or -1. */
function lastOf(words: RegExp, text: string): number {
  const last = [...text.matchAll(words)].at(-1);
  return last ? last.index + last[0].length : -1;
}
const has = (words: RegExp, text: string) => text.search(words) >= 0;

/** Three or more digits in words, such as "four eight two one". */
function spelledOut(text: string): Span[] {
  const runs: (Span & { length: number })[] = [];
  for (const { start, end, key } of piecesOf(text)) {
    if (!/^\d$/.test(key) || end - start === 1) continue;
    const run = runs.at(-1);
    if (run && start - run.end <= 2) Object.assign(run, { end, length: run.length + 1 });
    else runs.push({ start, end, length: 1 });
  }
  return runs.filter(({ length }) => length >= DIGITS.min);
}

/** All that has the shape of a code, whatever the words around it. */
export function codeShapes(text: string): Span[] {
  const plain = text
    .replace(ADDRESS, (address) => ' '.repeat(address.length))
    .replace(/\p{Zs}/gu, ' ')
    .replace(/\p{Pd}/gu, '-');
  const numbers = [...plain.matchAll(NUMBER)].flatMap(({ index: start, 0: written }) => {
    const end = start + written.length;
    const digits = written.replace(/\D/g, '').length;
    const isMixed = /^\d{1,3}[a-d]{1,2}\d{1,3}$|^[A-D]\d{2,}[A-Z]$/i.test(written);
    const isSum = /[$€£+]\s?$/.test(plain.slice(Math.max(0, start - 2), start));
    if (isSum || CLOCK.test(written) || /^ ?[$€£%°]/.test(plain.slice(end, end + 2))) return [];
    if (digits <= DIGITS.max) return digits >= DIGITS.min || isMixed ? { start, end } : [];
    // Too long for one code: a phone number, unless it is a list such as "482100/739500".
    return /^\d{4,8}(?:[/,]\d{4,8})+$/.test(written) ? { start, end } : [];
  });
  return [...numbers, ...spelledOut(plain)];
}

/** What a text says around one of its numbers, folded. */
interface Context {
  written: string;
  /** Of its sentence or line. */
  before: string;
  after: string;
  /** As typed, since capitals tell a place from other words. */
  previous: string;
  next: string;
  heading: string;
  /** The heading, and the text above the sentence. */
  earlier: string;
  hasKeypadSign: boolean;
}

function contextOf(heading: string, text: string, { start, end }: Span): Context {
  const above = fold(text.slice(Math.max(0, start - 4 * CONTEXT), start));
  const before = above.split(/(?<=\p{L}{4}|\d)[.!?] |\n(?=.*\p{L})|\n\n/u).at(-1) ?? '';
  const next = text.slice(end, end + CONTEXT);
  return {
    written: text.slice(start, end),
    before: before.slice(-CONTEXT).replace(/[\s*#"“«'(]+$/, ' '),
    after: fold(next.split(/[.!?](?: |$)|\n/)[0] ?? ''),
    previous: text.slice(Math.max(0, start - 30), start),
    next,
    heading: fold(heading),
    earlier: `${fold(heading)}\n${above.slice(0, above.length - before.length)}`,
    hasKeypadSign: /^ ?(?:#(?!\w)|🔑)|^\*(?!\*)/u.test(next) || /(?<!\*)\*$/.test(above),
  };
}

/** Whether the number is something else by the words that touch it. */
function isExplained(
  { written, before, after, previous, next, heading }: Context,
  isIntroduced: boolean,
): boolean {
  if (says.UNIT_AFTER.test(after) || MEASURE.test(written)) return true;
  if (isIntroduced) return false;
  return (
    says.EMERGENCY_NUMBER.test(written) ||
    (lastOf(says.CALLS, before) > lastOf(says.LOCK, before) && !/^\d{4}$/.test(written)) ||
    (says.NAMED_BEFORE.test(before) && (written.length < 4 || !has(says.CODE, heading))) ||
    (says.STREET_BEFORE.test(before) && /\p{Lu}[\p{L}.]*,? $/u.test(previous)) ||
    says.STREET_AFTER.test(after) ||
    DATE_OR_SUM.test(written) ||
    RANGE.test(written) ||
    (YEAR.test(written) && says.DATED_BEFORE.test(before)) ||
    (POSTCODE.test(written) && /^ (?:\p{Lu}\p{Ll}|\p{Lu}{2} \p{Lu}\p{Ll})/u.test(next))
  );
}

/** Whether what was last named is something that no door code belongs to, such as the Wi-Fi. */
function isAboutOther({ before, after, earlier, heading }: Context): boolean {
  const [lock, other] = [lastOf(says.LOCK, before), lastOf(says.NO_LOCK, before)];
  if (lock >= 0 || other >= 0) return other >= lock;
  if (has(says.NO_LOCK, heading)) return !has(says.LOCK, heading);
  return lastOf(says.NO_LOCK, earlier) > lastOf(says.LOCK, earlier) && !has(says.LOCK, after);
}

function opensSomething(context: Context): boolean {
  const { written, before, after, earlier, hasKeypadSign } = context;
  const follows = (words: RegExp) => {
    const at = lastOf(words, before);
    return at >= 0 && /^\W{0,3}(?:\p{L}{1,7}\W{1,3})?$/u.test(before.slice(at));
  };
  const isIntroduced = follows(says.CODE);
  if (isExplained(context, isIntroduced || hasKeypadSign)) return false;
  if (isAboutOther(context)) return hasKeypadSign && !has(says.NETWORK, earlier + before);
  if (hasKeypadSign) return true;
  if (isIntroduced || follows(says.ENTER) || has(says.ENTER, after.slice(0, 14))) return true;

  const isMeans = says.BY_MEANS_OF.test(before);
  const speaksOfCodes = [says.LOCK, says.KEY, says.CODE, says.ENTER].some((words) =>
    has(words, `${earlier} ${before} ${after}`),
  );
  if (!MAY_BE_ANYTHING.test(written)) return speaksOfCodes || isMeans;
  const isValue =
    /(?::|\b(?:is|s|es|est|ist|e|to))\s*$|^\W*$/.test(before) && !/^ \p{L}/u.test(after);
  const isLocks =
    /^(?:\d{3}|\D+)$/.test(written) && follows(says.LOCK) && !says.DOOR_BEFORE.test(before);
  const isSet = has(says.CODE, before) || has(says.ENTER, before);
  return speaksOfCodes && (isMeans || isValue || isLocks || isSet);
}

/** The codes that a text seems to give away, by their shape and the words around them. */
export function guessCodes(text: string, heading = ''): Span[] {
  const shouted = [...text.matchAll(SHOUTED_WORD)]
    .map(({ index: start, 0: word }) => ({ start, end: start + word.length }))
    .filter(({ start, end }) => {
      const before = text.slice(Math.max(0, start - 30), start);
      const standsAlone = /\p{Ll}/u.test(before) && !/^ \p{Lu}/u.test(text.slice(end, end + 2));
      return (
        standsAlone && has(says.CODE, fold(before)) && has(says.LOCK, fold(`${heading} ${before}`))
      );
    });
  return [...shouted, ...codeShapes(text)]
    .slice(0, MAX_JUDGED)
    .filter((span) => opensSomething(contextOf(heading, text, span)));
}

/** Whether an FAQ seems to give away a door, key-box or alarm code. */
export const looksLikeDoorCode = (question: string, answer: string): boolean =>
  guessCodes(question).length + guessCodes(answer, question).length > 0;

/** In a chat, a bare "4821" is a door code too: any number that nothing else explains. */
export const mayHoldCode = (text: string): boolean =>
  guessCodes(text).length > 0 ||
  codeShapes(text)
    .slice(0, MAX_JUDGED)
    .map((span) => contextOf('', text, span))
    .some((context) => !isExplained(context, false) && !isAboutOther(context));
