import type { Faq } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { DOOR_CODE, fillFacts, mapTexts, needsDoorCode } from '@porchlight/shared/rules/facts';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import { KnownCodes, replaceSpans } from '../../assistant/codes/known-codes.ts';
import type { Entry } from '../../assistant/verdict.ts';
import type { Row } from '../../db/schema.ts';
import { factsOf } from '../properties/properties.ts';
import { wordingsOf } from './faq-translations.ts';
import { BLANK, mayLeave, type Reader, type VerbatimWay } from './gate.ts';
import { faqSource, type Home, type Source, type WrittenFaq } from './sources.ts';
import type { StayTimes } from './stay-times.ts';

/** A paragraph of an answer from the essentials: the host's own text, or ours. */
export type Paragraph = Source | ((language: Language) => string);

/** An FAQ with its facts filled in, or an answer made from the essentials. */
export interface Knowledge extends Omit<Faq, 'shared' | 'overridden'>, Entry {
  /** What it is made from, to make it again in a guest's language. */
  wording: Source | Paragraph[];
  /** Another entry says the same and gives the door code too. */
  yieldsToDoorCode?: boolean;
}

export const faqEntry = (faq: WrittenFaq, home: Home): Knowledge => ({
  ...faq,
  wording: faqSource(faq, home),
});

export interface GuestReader extends Reader {
  /** Only ever set with the clearance `stay`. */
  doorCode: string | undefined;
}

export interface Addressee extends GuestReader {
  /** The codes that belong to single stays of the home. */
  stayCodes: KnownCodes;
  stayTimes?: StayTimes;
}

/** Fills in the facts, and drops each entry that names one which the property lacks. */
export function withFacts(
  entries: Knowledge[],
  property: Pick<Row<'properties'>, 'facts'>,
): Knowledge[] {
  const facts = factsOf(property);
  return entries
    .map((entry) => fillFacts(entry, facts))
    .flatMap(({ faq, missing }) => (missing.length > 0 ? [] : faq));
}

export function isFor(entry: Knowledge, reader: GuestReader, way: VerbatimWay): boolean {
  if (!mayLeave(entry, reader, way)) return false;
  return reader.doorCode ? !entry.yieldsToDoorCode : !needsDoorCode(entry);
}

/** Whether the entry has an answer, and only this reader's clearance keeps it from them. */
export function isWithheld(
  entry: Knowledge,
  reader: Reader,
  property: Pick<Row<'properties'>, 'facts'>,
): boolean {
  if (mayLeave(entry, reader, 'chat')) return false;
  return !needsDoorCode(entry) || factsOf(property).doorCode !== undefined;
}

/**
 * A text for the stay with the reader's own code in it: for the placeholder, and for any stay's code
 * that was typed there, which the next guest must not learn.
 */
export function tellDoorCode(text: string, visibility: Visibility, reader: Addressee): string {
  if (visibility !== 'stay') return text;
  const { doorCode = BLANK, stayCodes } = reader;
  const own = new KnownCodes([doorCode]).find(text);
  const others = stayCodes.find(text).filter(({ start }) => !own.some((it) => it.start === start));
  return replaceSpans(text, others, DOOR_CODE).split(DOOR_CODE).join(doorCode);
}

export const withDoorCode = (entry: Knowledge, reader: Addressee): Knowledge =>
  mapTexts(entry, (text) => tellDoorCode(text, entry.visibility, reader));

/** Whether a reply holds this entry's answer as it is now, in any of its languages. */
export function isToldIn(reply: string, entry: Knowledge, reader: Addressee): boolean {
  const told = withDoorCode(reader.stayTimes?.apply(entry) ?? entry, reader);
  return wordingsOf(told).some(({ answer }) => reply.includes(answer));
}

/** Those of these FAQs that one reader may have, without going through the assistant. */
export function faqsFor(
  faqs: WrittenFaq[],
  { property, ...reader }: Addressee & { property: Row<'properties'> },
  way: VerbatimWay,
): Knowledge[] {
  const entries = faqs.map((faq) => faqEntry(faq, property));
  return withFacts(entries, property).filter((faq) => isFor(faq, reader, way));
}
