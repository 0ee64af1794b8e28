import type { Faq, FaqContent, FaqInput } from '@porchlight/shared/contract';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import type { Homes } from '../../lib/groups.ts';
import { isSameValue } from '../../lib/merge-fields.ts';

/** Only a shared FAQ, in its owner's list, has properties. */
export type Draft = FaqContent & Partial<Homes>;

export type Edited = Draft & { _id: string; shared?: boolean };

/** The list to save, or else what someone else made of the FAQ meanwhile: null if they deleted it. */
export type Merged = { questions: FaqInput[] } | { theirs: Faq | null };

const contentOf = ({ question, answer, visibility, phrasings, translations, photoIds }: Draft) => [
  [question, answer, visibility, phrasings, photoIds],
  LANGUAGES.map((language) => translations[language]),
];

const isSame = (a: Draft, b: Draft) => isSameValue(contentOf(a), contentOf(b));

/** Which translations are out of date is left aside, since the server decides that on a save. */
export function saysTheSame(a: Draft, b: Draft): boolean {
  const words = (faq: Draft) => [
    contentOf({ ...faq, translations: {} }),
    LANGUAGES.map((it) => [faq.translations[it]?.question, faq.translations[it]?.answer]),
  ];
  return isSameValue(words(a), words(b));
}

/** What an edit continues from: a save of ours that was never confirmed, if it arrived, or else `base`. */
export function continued(
  faqs: Edited[],
  base: Edited | undefined,
  unconfirmed: Draft | undefined,
): Edited | undefined {
  const candidates = base ? faqs.filter(({ _id }) => _id === base._id) : faqs;
  return candidates.find((faq) => unconfirmed && saysTheSame(faq, unconfirmed)) ?? base;
}

/** Whether saving `draft` would destroy what someone else made of `base`. */
export const clashes = (current: Draft, base: Draft, draft: Draft): boolean =>
  !isSame(current, base) && !saysTheSame(current, draft);

const hasSameText = (faq: Faq, { question, answer }: FaqInput) =>
  faq.question === question?.trim() && faq.answer === answer?.trim();

const overwrite = (faqs: Faq[], target: Faq, draft: Draft): Merged => ({
  questions: faqs.map((faq) => (faq === target ? { ...faq, ...draft } : faq)),
});

// A save whose response was lost is in the list already, so each merge must bear repeating.

export function mergeNew(faqs: Faq[], draft: Draft): Merged {
  const duplicate = faqs.find((faq) => hasSameText(faq, draft));
  return duplicate ? overwrite(faqs, duplicate, draft) : { questions: [...faqs, draft] };
}

export function mergeImport(faqs: Faq[], imported: FaqInput[]): Merged {
  const isListed = (item: FaqInput) =>
    faqs.some((faq) => hasSameText(faq, item) && faq.visibility === item.visibility);
  return { questions: [...faqs, ...imported.filter((item) => !isListed(item))] };
}

/** `base` is the FAQ as it was when the editing began. */
export function mergeChange(faqs: Faq[], base: Edited, draft: Draft): Merged {
  const current = faqs.find(({ _id }) => _id === base._id);
  if (!current) return { theirs: null };
  return clashes(current, base, draft) ? { theirs: current } : overwrite(faqs, current, draft);
}

export function mergeRemoval(faqs: Faq[], base: Faq): Merged {
  const current = faqs.find(({ _id }) => _id === base._id);
  if (current && !isSame(current, base)) return { theirs: current };
  return { questions: faqs.filter((faq) => faq !== current) };
}
