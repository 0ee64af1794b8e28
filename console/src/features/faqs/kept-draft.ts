import { keepDraft, keptDraft } from '../../lib/drafts.ts';
import type { Draft, Edited } from './merge-edit.ts';

/** An open editor: the FAQ that it started from, if any, and what has been typed. */
export interface Editing {
  faq?: Edited;
  draft?: Draft;
}

/** `list` is a property's id, or `shared`. */
export const keepEditing = (list: string, editing: Editing | undefined): void =>
  keepDraft(`faq:${list}`, editing);

export function keptEditing(list: string): Editing | undefined {
  const editing = keptDraft<Editing>(`faq:${list}`);
  return editing.draft?.phrasings && editing.draft.translations ? editing : undefined;
}
