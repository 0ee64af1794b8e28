import { safeStorage } from '@porchlight/shared/storage';
import { storage } from './storage.ts';

const tab = safeStorage(() => sessionStorage);
const keyOf = (name: string) => `draft:${storage.get('userId')}:${name}`;

/** Lets a draft outlive a reload, a stray tap on the menu or an expired session, within its tab. */
export function keepDraft(name: string, draft: object | undefined): void {
  tab.set(keyOf(name), draft ? JSON.stringify(draft) : null);
}

/** Partial, since storage may hold anything. */
export function keptDraft<Draft>(name: string): Partial<Draft> {
  try {
    return JSON.parse(tab.get(keyOf(name)) ?? '{}') ?? {};
  } catch {
    return {};
  }
}
