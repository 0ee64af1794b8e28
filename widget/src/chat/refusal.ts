import type { Failure } from '@porchlight/shared/client';
import { LAST_GUEST_CODE_KEY } from '@porchlight/shared/storage';
import type { Bridge } from '../embed/bridge.ts';
import { guideKey, historyKey, homeKey, storage } from '../lib/storage.ts';

/** Whether trying again cannot help: the code is unknown, expired or not for this site. */
export function isFinal({ error }: Failure): boolean {
  return ['NOT_FOUND', 'ACCESS_EXPIRED', 'ORIGIN_NOT_ALLOWED', 'UNAUTHORIZED'].includes(error);
}

/** On our own page a dead code leads to a notice for the guest. On a host's site, the host is told. */
export function reportRefusal(
  failure: Failure,
  { mode, code, baseUrl, warn, signedIn }: Bridge,
): void {
  const hasGuestToken = signedIn && !signedIn.propertyId;
  // The console's /chat shows a returning guest's chat inline, and is our own page too.
  const isOurs =
    mode === 'page' ||
    (location.origin === baseUrl && (hasGuestToken || storage.get(LAST_GUEST_CODE_KEY) === code));
  if (!isOurs) {
    if (isFinal(failure)) warn(failure.message);
    else if (!failure.status) warn(`The server at ${baseUrl} cannot be reached.`);
  } else if (isFinal(failure)) {
    for (const key of [guideKey, historyKey, homeKey]) storage.set(key(code), null);
    globalThis.caches?.delete(guideKey(code));
    if (hasGuestToken) storage.set('guestToken', null);
    if (storage.get(LAST_GUEST_CODE_KEY) === code) storage.set(LAST_GUEST_CODE_KEY, null);
    const notice = `/login?guest=${failure.error === 'ACCESS_EXPIRED' ? 'expired' : 'invalid'}`;
    location.replace(failure.isStayOver ? '/stay-ended' : notice);
  }
}
