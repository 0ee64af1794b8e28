import type { FaqContent } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { placeholdersIn } from '@porchlight/shared/rules/masks';
import type { Tx } from '../base/changes.ts';
import { AppError } from '../base/errors.ts';
import type { AccountText } from './account-texts.ts';
import type { Editor } from './faq-revisions.ts';
import { reviseFaqs } from './faq-store.ts';
import { allOf, findSecrets } from './secrets.ts';
import { raiseVersions, reviseSharedFaq } from './shared-faqs.ts';
import { wordingOf } from './sources.ts';
import { storeTranslations } from './translation-store.ts';

export interface Draft {
  text: AccountText;
  language: Language;
  /** Null drops the host's translation. */
  parts: string[] | null;
}

/** A translation is shown to whoever may see its source, so it may tell no more than that does. */
export function faultIn(
  { source, masker }: AccountText,
  parts: string[],
): 'shape' | 'secret' | undefined {
  const [question = '', answer = ''] = parts;
  const isTooLong =
    source.kind === 'faq' && (question.length > LIMITS.question || answer.length > LIMITS.answer);
  if (parts.length !== source.parts.length || isTooLong) return 'shape';
  const codes =
    source.visibility === 'stay' ? [] : allOf(findSecrets(wordingOf(parts), masker.codes));
  const isNew = (told: string) => !source.parts.some((part) => part.includes(told));
  return [...codes, ...parts.flatMap(placeholdersIn)].some(isNew) ? 'secret' : undefined;
}

function grouped(drafts: Draft[], by: (text: AccountText) => string): Map<string, Draft[]> {
  const groups = new Map<string, Draft[]>();
  for (const draft of drafts) {
    const group = groups.get(by(draft.text));
    if (group) group.push(draft);
    else groups.set(by(draft.text), [draft]);
  }
  return groups;
}

const faqIdOf = ({ source }: AccountText) => source.name ?? source.subjectId;

function withDrafts<Faq extends FaqContent>(faq: Faq, drafts: Draft[] = []): Faq {
  const translations = { ...faq.translations };
  for (const { text, language, parts } of drafts) {
    if (text.source.parts[0] !== faq.question || text.source.parts[1] !== faq.answer)
      throw new AppError('STALE_VERSION', 'An FAQ has just been changed. Try again.');
    const [question, answer] = parts ?? [];
    if (question && answer) translations[language] = { question, answer, stale: false };
    else delete translations[language];
  }
  return { ...faq, translations };
}

/** Each list is rewritten once, however many of its FAQs get a translation. */
async function saveWithFaqs(tx: Tx, editor: Editor, drafts: Draft[]): Promise<void> {
  await raiseVersions(
    tx,
    drafts.flatMap(({ text }) => text.homes.map(({ id }) => id)),
  );
  for (const [faqId, own] of grouped(
    drafts.filter(({ text }) => text.source.isShared),
    faqIdOf,
  )) {
    const author = { ownerId: own[0]?.text.ownerId ?? '', editor };
    await reviseSharedFaq(tx, author, faqId, (faq) => withDrafts(faq, own));
  }
  for (const [propertyId, own] of grouped(
    drafts.filter(({ text }) => !text.source.isShared),
    ({ homes }) => homes[0].id,
  )) {
    const byFaq = grouped(own, faqIdOf);
    await reviseFaqs(tx, { propertyId, editor }, (faqs) =>
      faqs.map((faq) => withDrafts(faq, byFaq.get(faq._id))),
    );
  }
}

/** Saves what a person has written, or has had a machine write. The drafts must be free of faults. */
export async function saveTranslations(
  tx: Tx,
  editor: Editor,
  by: 'host' | 'machine',
  drafts: Draft[],
): Promise<void> {
  const isOnFaq = ({ text }: Draft) => by === 'host' && text.source.kind === 'faq';
  await saveWithFaqs(tx, editor, drafts.filter(isOnFaq));
  for (const [ownerId, own] of grouped(
    drafts.filter((it) => !isOnFaq(it)),
    (text) => text.ownerId,
  ))
    await storeTranslations(
      tx,
      ownerId,
      by,
      own.map(({ text, ...draft }) => ({ ...draft, source: text.source })),
    );
  for (const propertyId of new Set(drafts.flatMap(({ text }) => text.homes.map(({ id }) => id))))
    tx.record({ type: 'translations.updated', propertyId });
}
