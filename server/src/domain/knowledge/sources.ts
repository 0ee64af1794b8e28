import type { Faq, FaqContent, Notice, TranslatedText } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { DETAIL_NAMES } from '@porchlight/shared/rules/details';
import { FACT_NAMES, type FactName, isFreeText } from '@porchlight/shared/rules/facts';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import type { Row } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import { detailsOf, factsOf } from '../properties/properties.ts';
import { mapWords, type OfferKind, type OfferWords } from './offer-words.ts';

export type Home = Pick<Row<'properties'>, 'id' | 'facts' | 'details'>;

/** Anything that a host has written for guests, as it is translated: with its placeholders unfilled. */
export interface Source {
  kind: TranslatedText['kind'];
  /** The FAQ, notice, offer or property to which it belongs. */
  subjectId: string;
  /** Which of a property's texts it is. */
  name?: string;
  /** They are translated together, and go stale together. */
  parts: string[];
  visibility: Visibility;
  /** An FAQ carries the host's own translations, which are saved, restored and exported with it. */
  own?: FaqContent['translations'];
}

export const keyOf = ({ kind, subjectId, name }: Source): string =>
  name ? `${subjectId} ${kind} ${name}` : subjectId;

export const hashOf = ({ parts }: Source): string => digest(JSON.stringify(parts));

/** For the rules on secrets, which read a text under its heading. */
export const wordingOf = ([first = '', ...rest]: string[]) =>
  rest.length > 0 ? { question: first, answer: rest.join('\n') } : { question: '', answer: first };

/** The host's translation on an FAQ, in the form of any other. */
export function ownTranslation({ own }: Source, language: Language) {
  const translation = own?.[language];
  return (
    translation && { parts: [translation.question, translation.answer], isStale: translation.stale }
  );
}

export type WrittenFaq = FaqContent & Pick<Faq, '_id'> & Partial<Pick<Faq, 'overridden'>>;

export const faqSource = (faq: WrittenFaq, home: Pick<Home, 'id'>): Source => ({
  kind: 'faq',
  ...(faq.overridden ? { subjectId: home.id, name: faq._id } : { subjectId: faq._id }),
  parts: [faq.question, faq.answer],
  visibility: faq.visibility,
  own: faq.translations,
});

/** The essentials that are written in sentences. */
export function factSources(home: Home): (Source & { name: FactName })[] {
  const facts = factsOf(home);
  return FACT_NAMES.filter(isFreeText).flatMap((name) => {
    const { value, visibility = 'stay' } = facts[name] ?? {};
    return value ? { kind: 'fact', subjectId: home.id, name, parts: [value], visibility } : [];
  });
}

export function noteSources(home: Home): Source[] {
  const details = detailsOf(home);
  return DETAIL_NAMES.flatMap((name) => {
    const { text, visibility = 'stay' } = details[name]?.note ?? {};
    return text ? { kind: 'note', subjectId: home.id, name, parts: [text], visibility } : [];
  });
}

export const noticeSource = ({ _id, text, visibility }: Notice): Source => ({
  kind: 'notice',
  subjectId: _id,
  parts: [text],
  visibility,
});

export function offerSource(kind: OfferKind, id: string, offer: OfferWords): Source {
  const parts: string[] = [];
  mapWords(offer, (text) => {
    parts.push(text);
    return text;
  });
  return { kind, subjectId: id, parts, visibility: kind === 'tour' ? 'public' : 'guest' };
}
