import { safeStorage } from '@porchlight/shared/storage';

export const storage = safeStorage(() => localStorage);

/** Where a code's guide is kept for use without a connection. */
export const guideKey = (code: string): string => `porchlight:${code}:guide`;
