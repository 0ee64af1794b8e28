import { safeStorage } from '@porchlight/shared/storage';

export const storage = safeStorage(() => localStorage);
