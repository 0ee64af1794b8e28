import { safeStorage } from '@porchlight/shared/storage';

export const storage = safeStorage(() => localStorage);

/** Where a code's guide, conversation and home screen are kept for use without a connection. */
export const guideKey = (code: string): string => `porchlight:${code}:guide`;

export const historyKey = (code: string): string => `porchlight:${code}:history`;

export const homeKey = (code: string): string => `porchlight:${code}:home`;
