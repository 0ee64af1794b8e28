import type { Notice } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { fillFacts, namesFact } from '@porchlight/shared/rules/facts';
import type { Entry } from '../../assistant/verdict.ts';
import type { Db, Row } from '../../db/schema.ts';
import { factsOf } from '../properties/properties.ts';
import { type Addressee, type Knowledge, tellDoorCode, withDoorCode } from './entries.ts';
import { answerOf } from './essential-entries.ts';
import { liveTranslation } from './faq-translations.ts';
import { mapWords, type OfferKind, type OfferWords } from './offer-words.ts';
import { factSources, noticeSource, offerSource, type Source } from './sources.ts';
import { isLive, languageOf, readTranslations } from './translations.ts';

// The host's words as a guest reads them. This only looks up what is stored, and calls no engine.

type Reader = Addressee & { property: Row<'properties'> };

interface Said {
  parts: string[];
  isTranslated: boolean;
  isMachine: boolean;
}

/** Gives each of these sources in the language, or as it is written. */
export async function sayIn(
  db: Db,
  language: Language,
  sources: Source[],
): Promise<(source: Source) => Said> {
  const translations = await readTranslations(db, sources, [language]);
  return (source) => {
    const translation = translations(source, language);
    const parts = isLive(translation) ? translation.parts : undefined;
    return {
      parts: parts ?? source.parts,
      isTranslated: Boolean(parts),
      isMachine: translation.state === 'machine',
    };
  };
}

export interface Shown extends Knowledge {
  /** As it reads without the translations that are stored apart from it. */
  before: Entry;
  isMachine: boolean;
  /** The languages of those of the host's words that are still not in the guest's. */
  foreign: (Language | undefined)[];
}

export async function entriesIn(
  db: Db,
  reader: Reader,
  language: Language,
  entries: Knowledge[],
): Promise<Shown[]> {
  const { property, stayTimes } = reader;
  const freeTexts = factSources(property);
  const sourcesOf = ({ wording }: Knowledge) => {
    const own = Array.isArray(wording)
      ? wording.filter((line) => typeof line !== 'function')
      : [wording];
    const texts = own.flatMap(({ parts }) => parts);
    return [...own, ...freeTexts.filter(({ name }) => texts.some((text) => namesFact(text, name)))];
  };
  const say = await sayIn(db, language, entries.flatMap(sourcesOf));
  const facts = { ...(stayTimes?.facts ?? factsOf(property)) };
  for (const source of freeTexts)
    facts[source.name] = { value: say(source).parts.join(), visibility: source.visibility };

  return entries.map((general) => {
    const entry = stayTimes?.apply(general) ?? general;
    const { wording } = entry;
    const told = withDoorCode(entry, reader);
    const { question: heading, answer: text } = liveTranslation(told, language) ?? told;
    const [question = '', answer = ''] = Array.isArray(wording)
      ? [heading, answerOf(wording, language, (source) => say(source).parts)]
      : say(wording).parts;
    const filled = fillFacts({ ...entry, question, answer, translations: {} }, facts).faq;
    const sources = sourcesOf(entry);
    return {
      ...withDoorCode(filled, reader),
      before: { question: heading, answer: text },
      isMachine: sources.some((source) => say(source).isMachine),
      foreign: sources
        .filter((source) => !say(source).isTranslated)
        .map((source) => languageOf(source, property.language))
        .filter((written) => written !== language),
    };
  });
}

/** A source of one part, with the host's own words beside a machine's. */
export function textOf(
  source: Source,
  said: Said,
  reader: Addressee,
): { text: string; original?: string } {
  const tell = (parts: string[]) => tellDoorCode(parts.join(), source.visibility, reader);
  return { text: tell(said.parts), original: said.isMachine ? tell(source.parts) : undefined };
}

export async function noticesIn(db: Db, reader: Addressee, language: Language, notices: Notice[]) {
  const say = await sayIn(db, language, notices.map(noticeSource));
  return notices.map((notice) => ({
    ...notice,
    ...textOf(noticeSource(notice), say(noticeSource(notice)), reader),
  }));
}

/** `hide` is applied to all words, since an offer has no visibility that would keep a code from a reader. */
export async function offersIn<Offer extends OfferWords & { _id: string }>(
  db: Db,
  language: Language | undefined,
  kind: OfferKind,
  offers: Offer[],
  hide: (text: string) => string,
): Promise<(Offer & { original?: string })[]> {
  const sourceOf = (offer: Offer) => offerSource(kind, offer._id, offer);
  const say = language && (await sayIn(db, language, offers.map(sourceOf)));
  return offers.map((offer) => {
    const source = sourceOf(offer);
    const { parts = source.parts, isMachine } = say?.(source) ?? {};
    const left = [...parts];
    const shown = mapWords(offer, (text) => hide(left.shift() ?? text));
    return isMachine ? { ...shown, original: source.parts.map(hide).join('\n') } : shown;
  });
}
