import type { Faq, FaqContent, FaqInput } from '@porchlight/shared/contract';
import { hasCode } from '../../lib/explain.ts';
import { type FaqList, useSaveFaqsMutation } from '../../lib/faq-list.ts';

export type Draft = FaqContent;

/** `theirs` is what someone else made of the FAQ meanwhile: null if they deleted it. */
export type EditResult = { error?: unknown; theirs?: Faq | null };

/** For an edit with no editor in which to show a clash. */
export const asOutcome = ({ error, theirs }: EditResult) => ({
  error: theirs ? { error: 'STALE_VERSION' } : error,
});

const isSame = (a: Faq, b: Faq | undefined) => JSON.stringify(a) === JSON.stringify(b);

/** A save whose response was lost is in the list already, and its retry must not add a twin. */
function withNew(faqs: Faq[], draft: Draft): FaqInput[] {
  const twin = faqs.find(
    ({ question, answer }) => question === draft.question && answer === draft.answer,
  );
  return twin ? faqs.map((faq) => (faq === twin ? { ...faq, ...draft } : faq)) : [...faqs, draft];
}

/**
 * Edits to one FAQ of a list that others may be editing too. Their changes to other FAQs are kept,
 * and ours is made on top. If they changed the same FAQ, nothing is saved and the caller is told.
 */
export function useFaqEdits(
  propertyId: string,
  shown: FaqList,
  refetch: () => PromiseLike<{ data?: FaqList }>,
) {
  const [saveList] = useSaveFaqsMutation();

  async function apply(
    base: Faq | undefined,
    change: (faqs: Faq[]) => FaqInput[],
    list = shown,
  ): Promise<EditResult> {
    const current = list.faqs.find(({ _id }) => _id === base?._id);
    if (base && !isSame(base, current)) return { theirs: current ?? null };

    const { error } = await saveList({
      propertyId,
      questions: change(list.faqs),
      version: list.version,
    });
    if (!hasCode(error, 'STALE_VERSION')) return { error };
    const { data: fresh } = await refetch();
    return fresh && fresh.version !== list.version ? apply(base, change, fresh) : { error };
  }

  return {
    /** `base` is the FAQ as it was when the editing began; undefined for a new one. */
    save: (base: Faq | undefined, draft: Draft) =>
      apply(base, (faqs) =>
        base
          ? faqs.map((faq) => (faq._id === base._id ? { ...faq, ...draft } : faq))
          : withNew(faqs, draft),
      ),
    addAll: (added: FaqInput[]) => apply(undefined, (faqs) => [...faqs, ...added]),
    remove: (base: Faq) => apply(base, (faqs) => faqs.filter(({ _id }) => _id !== base._id)),
  };
}
