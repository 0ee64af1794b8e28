import type { Faq, FaqContent, FaqInput } from '@porchlight/shared/contract';

export type Draft = FaqContent;

/** The list to save, or else what someone else made of the FAQ meanwhile: null if they deleted it. */
export type Merged = { questions: FaqInput[] } | { theirs: Faq | null };

const isSame = (a: Faq, b: Faq) => JSON.stringify(a) === JSON.stringify(b);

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
export function mergeChange(faqs: Faq[], base: Faq, draft: Draft): Merged {
  const current = faqs.find(({ _id }) => _id === base._id);
  if (!current) return { theirs: null };
  const isSafe = isSame(current, base) || isSame(current, { ...current, ...draft });
  return isSafe ? overwrite(faqs, current, draft) : { theirs: current };
}

export function mergeRemoval(faqs: Faq[], base: Faq): Merged {
  const current = faqs.find(({ _id }) => _id === base._id);
  if (current && !isSame(current, base)) return { theirs: current };
  return { questions: faqs.filter((faq) => faq !== current) };
}
