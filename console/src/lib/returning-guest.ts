import { LAST_GUEST_CODE_KEY } from '@porchlight/shared/storage';
import { storage } from './storage.ts';

/** The access code that this browser last used on the guest page. */
export const returningGuestCode = (): string | undefined =>
  storage.get(LAST_GUEST_CODE_KEY) ?? undefined;
