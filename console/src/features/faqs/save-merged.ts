import type { Faq, FaqInput } from '@porchlight/shared/contract';
import { hasCode } from '../../lib/explain.ts';
import type { FaqList } from '../../lib/faq-list.ts';
import type { Merged } from './merge-edit.ts';

/** `theirs` is what someone else made of the FAQ meanwhile: null if they deleted it. */
export type EditResult = { error?: unknown; theirs?: Faq | null };

/** For an edit with no editor in which to show a conflict. */
export const asOutcome = ({ error, theirs }: EditResult) => ({
  error: theirs === undefined ? error : { error: 'STALE_VERSION' },
});

interface Server {
  save(questions: FaqInput[], version: string): PromiseLike<{ error?: unknown }>;
  refetch(): PromiseLike<{ data?: FaqList }>;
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
  if (!hasCode(error, 'STALE_VERSION')) return { error };
  const { data: fresh } = await server.refetch();
  return fresh && fresh.version !== list.version ? saveMerged(server, fresh, merge) : { error };
}
