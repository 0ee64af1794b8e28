import type { FaqContent, TextKind } from '@porchlight/shared/contract';
import { DETAIL_NAMES } from '@porchlight/shared/rules/details';
import { FACT_NAMES, fillFacts, mapTexts } from '@porchlight/shared/rules/facts';
import type { Visibility } from '@porchlight/shared/rules/visibility';
import type { Db, Row } from '../../db/schema.ts';
import type { Tx } from '../base/changes.ts';
import { detailsOf, factsOf } from '../properties/properties.ts';
import type { Editor } from './faq-revisions.ts';
import { readLinks, reviseFaqs } from './faq-store.ts';
import { noteWording } from './merge-details.ts';
import { listNotices, reviseNotice } from './notices.ts';
import { offersAt, rewordOffer } from './offers.ts';
import { factWording, saveEssentials } from './save-facts.ts';
import type { Wording } from './secrets.ts';
import { reviseSharedFaq } from './shared-faqs.ts';

type Property = Row<'properties'>;

interface Revision {
  visibility?: Visibility;
  reword?: (text: string) => string;
}

/** Anything that a host has written for a home's guests, in one shape. */
export interface HostText {
  kind: TextKind;
  /** An id, or a fact's name. */
  key: string;
  /** A fact and a notice have none. */
  title: string;
  wording: Wording;
  /** With its placeholders taken into account. */
  visibility: Visibility;
  /** As this home's guests read it. Undefined if they do not get it. */
  shown: string | undefined;
  /** Several homes have it, so it is their owner's to change. */
  isShared?: boolean;
  /** It overrides a shared FAQ that is for the stay only. */
  overridesSecret?: boolean;
  revise(tx: Tx, editor: Editor, revision: Revision): Promise<unknown>;
}

const same = (text: string) => text;

function revised(faq: FaqContent, { visibility = faq.visibility, reword = same }: Revision) {
  // A retired translation is left alone, or the change would bring it back.
  const retired = Object.entries(faq.translations).filter(([, { stale }]) => stale);
  const { translations, ...words } = mapTexts(faq, reword);
  return {
    ...words,
    visibility,
    translations: { ...translations, ...Object.fromEntries(retired) },
  };
}

async function faqTexts(db: Db, property: Property): Promise<HostText[]> {
  const { id: propertyId, ownerId } = property;
  const facts = factsOf(property);
  return (await readLinks(db, propertyId)).flatMap(({ faq, base }) => {
    const key = faq._id;
    const describe = (wording: FaqContent, isShown: boolean) => {
      const { faq: filled, missing } = fillFacts(wording, facts);
      const shown = isShown && missing.length === 0 ? filled.answer : undefined;
      return { key, wording, shown, title: filled.question, visibility: filled.visibility };
    };
    const texts: HostText[] = [];
    if (base) {
      texts.push({
        ...describe(base, !faq.overridden),
        kind: 'sharedFaq',
        isShared: true,
        revise: (tx, editor, revision) =>
          reviseSharedFaq(tx, { ownerId, editor }, key, (it) => revised(it, revision)),
      });
    }
    if (!base || faq.overridden) {
      texts.push({
        ...describe(faq, true),
        kind: 'faq',
        overridesSecret: base?.visibility === 'stay',
        revise: (tx, editor, revision) =>
          reviseFaqs(tx, { propertyId, editor }, (faqs) =>
            faqs.map((it) => (it._id === key ? { ...it, ...revised(it, revision) } : it)),
          ),
      });
    }
    return texts;
  });
}

function factTexts(property: Property): HostText[] {
  const facts = factsOf(property);
  return FACT_NAMES.flatMap((name): HostText[] => {
    const fact = facts[name];
    if (!fact || name === 'doorCode') return [];
    const { value: shown, visibility: stored } = fact;
    const revise: HostText['revise'] = (tx, _, { visibility = stored, reword = same }) =>
      saveEssentials(tx, property.id, { facts: { [name]: { value: reword(shown), visibility } } });
    const wording = factWording(name, shown);
    return [{ kind: 'fact', key: name, title: '', wording, visibility: stored, shown, revise }];
  });
}

function noteTexts(property: Property): HostText[] {
  const details = detailsOf(property);
  return DETAIL_NAMES.flatMap((name): HostText[] => {
    const { value, note } = details[name] ?? {};
    if (!note) return [];
    const { text: shown, visibility: stored } = note;
    const revise: HostText['revise'] = (tx, _, { visibility = stored, reword = same }) =>
      saveEssentials(tx, property.id, {
        details: { [name]: { value, note: { text: reword(shown), visibility } } },
      });
    const wording = noteWording(name, shown);
    return [
      { kind: 'fact', key: `${name}.note`, title: '', wording, visibility: stored, shown, revise },
    ];
  });
}

async function noticeTexts(db: Db, property: Property): Promise<HostText[]> {
  return (await listNotices(db, property)).map(({ _id: key, text, visibility: stored }) => ({
    kind: 'notice',
    key,
    title: '',
    wording: { question: '', answer: text },
    visibility: stored,
    shown: text,
    revise: (tx, _, { visibility = stored, reword = same }) =>
      reviseNotice(tx, property.id, key, { text: reword(text), visibility }),
  }));
}

/** An offer has no visibility of its own, so only its words can be changed. */
async function offerTexts(db: Db, property: Property, kind: 'tour' | 'extra'): Promise<HostText[]> {
  return (await offersAt(db, kind, property.id)).map((offer) => {
    const { id: key, name, description, detailed_description, isShared } = offer;
    const shown = [description, detailed_description].filter(Boolean).join('\n');
    return {
      kind,
      key,
      title: name,
      wording: { question: name, answer: shown },
      visibility: kind === 'tour' ? 'public' : 'guest',
      shown,
      isShared,
      revise: async (tx, _, { reword }) => reword && rewordOffer(tx, kind, key, reword),
    };
  });
}

export async function hostTextsAt(db: Db, property: Property): Promise<HostText[]> {
  return [
    ...factTexts(property),
    ...noteTexts(property),
    ...(await noticeTexts(db, property)),
    ...(await faqTexts(db, property)),
    ...(await offerTexts(db, property, 'extra')),
    ...(await offerTexts(db, property, 'tour')),
  ];
}

export const isOffer = ({ kind }: HostText): boolean => kind === 'tour' || kind === 'extra';
