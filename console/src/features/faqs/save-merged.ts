import type { Faq, FaqInput } from '@porchlight/shared/contract';
import { hasCode } from '../../lib/explain.ts';
import type { FaqList } from '../../lib/faq-list.ts';
import { type Draft, type Edited, type Merged, saysTheSame } from './merge-edit.ts';

/** `theirs` is what someone else made of the FAQ meanwhile: null if they deleted it. */
export type EditResult = { error?: unknown; theirs?: Edited | null };

/** `base` is the FAQ as the editing found it. `unconfirmed` is an earlier save that got no reply. */
export type SaveFaq = (
  base: Edited | undefined,
  draft: Draft,
  unconfirmed?: Draft,
) => Promise<EditResult>;

/** For an edit with no editor in which to show a conflict. */
export const asOutcome = ({ error, theirs }: EditResult) => ({
  error: theirs === undefined ? error : { error: 'STALE_VERSION' },
});

interface Server {
  save(questions: FaqInput[], version: string): PromiseLike<{ error?: unknown }>;
  refetch(): PromiseLike<{ data?: FaqList; isError?: boolean }>;
}

function isMadeIn(faqs: Faq[], merge: (faqs: Faq[]) => Merged): boolean {
  const merged = merge(faqs);
  return (
    'questions' in merged &&
    merged.questions.length === faqs.length &&
    faqs.every((faq, at) => saysTheSame(faq, { ...faq, ...merged.questions[at] } as Faq))
  );
}

/** Saves an edit on top of `list`. If the server has a newer list, the edit is merged into that. */
export async function saveMerged(
  server: Server,
  list: FaqList,
  merge: (faqs: Faq[]) => Merged,
): Promise<EditResult> {
  const merged = merge(list.faqs);
  if ('theirs' in merged) return merged;

  const { error } = await server.save(merged.questions, list.version);
  const isLost = hasCode(error, 'NO_REPLY');
  if (!isLost && !hasCode(error, 'STALE_VERSION')) return { error };
  const { data: fresh, isError } = await server.refetch();
  if (!fresh || isError) return { error };
  // The list says what the lost reply would have: an unchanged one was not saved.
  if (fresh.version === list.version) return { error: isLost ? { error: 'NETWORK_ERROR' } : error };
  return isLost && isMadeIn(fresh.faqs, merge) ? {} : saveMerged(server, fresh, merge);
}
