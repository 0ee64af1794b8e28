import type { Faq, FaqInput } from '@porchlight/shared/contract';
import { type FaqList, useSaveFaqsMutation } from '../../lib/faq-list.ts';
import {
  continued,
  type Merged,
  mergeChange,
  mergeImport,
  mergeNew,
  mergeRemoval,
} from './merge-edit.ts';
import type { SaveFaq } from './save-merged.ts';
import { saveMerged } from './save-merged.ts';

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
  const save = (questions: FaqInput[], version: string) =>
    saveList({ propertyId, questions, version });
  const apply = (merge: (faqs: Faq[]) => Merged) => saveMerged({ save, refetch }, shown, merge);

  return {
    save: ((base, draft, unconfirmed) =>
      apply((faqs) => {
        const from = continued(faqs, base, unconfirmed);
        return from ? mergeChange(faqs, from, draft) : mergeNew(faqs, draft);
      })) satisfies SaveFaq,
    addAll: (added: FaqInput[]) => apply((faqs) => mergeImport(faqs, added)),
    remove: (base: Faq) => apply((faqs) => mergeRemoval(faqs, base)),
  };
}
