interface Store {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Browser storage that never throws: where it is blocked or full, values last until the page closes. */
export function safeStorage(open: () => Store) {
  const unsaved = new Map<string, string | null>();
  return {
    get(key: string): string | null {
      try {
        return unsaved.has(key) ? (unsaved.get(key) ?? null) : open().getItem(key);
      } catch {
        return null;
      }
    },
    /** Null removes the key. */
    set(key: string, value: string | null): void {
      try {
        if (value === null) open().removeItem(key);
        else open().setItem(key, value);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

/** Where the guest page notes its access code, so that the console's /chat finds a returning guest. */
export const LAST_GUEST_CODE_KEY = 'porchlight:last-code';

/** The language that a guest has chosen in the chat. */
export const GUEST_LANGUAGE_KEY = 'porchlight:language';
