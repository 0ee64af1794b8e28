import type { Faq } from '@porchlight/shared/contract';
import { safeStorage } from '@porchlight/shared/storage';
import { storage } from '../../lib/storage.ts';
import type { Draft } from './merge-edit.ts';

/** An open editor: the FAQ that it started from, if any, and what has been typed. */
export interface Editing {
  faq?: Faq;
  draft?: Draft;
}

const tab = safeStorage(() => sessionStorage);
const keyOf = (propertyId: string) => `faq-draft:${storage.get('userId')}:${propertyId}`;

/** Lets a draft outlive a reload, a stray tap on the menu or an expired session, within its tab. */
export function keepDraft(propertyId: string, editing: Editing | undefined): void {
  tab.set(keyOf(propertyId), editing ? JSON.stringify(editing) : null);
}

export function keptDraft(propertyId: string): Editing | undefined {
  try {
    const editing: Editing = JSON.parse(tab.get(keyOf(propertyId)) ?? '{}');
    return editing.draft?.phrasings && editing.draft.translations ? editing : undefined;
  } catch {
    return undefined;
  }
}
