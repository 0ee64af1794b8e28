import type { Role } from '@porchlight/shared/contract';
import { randomId } from '@porchlight/shared/random-id';
import { useSyncExternalStore } from 'react';
import { paths } from './paths.ts';
import { storage } from './storage.ts';

export type Session =
  | { role: Role; token: string; userId: string }
  | { role: 'guest'; token: string }
  | { role: null; ended?: 'expired' | 'logout' };

const KEYS = ['token', 'userId', 'role', 'guestToken', 'selectedPropertyId'];
/** Anything else is corrupt, and could not even be sent in a header. */
const TOKEN_SHAPE = /^[\w.-]{1,500}$/;

function forget(): void {
  for (const key of KEYS) storage.set(key, null);
}

function restore(): Session {
  const [token, userId, role, guestToken] = KEYS.map(storage.get);
  if (token && userId && TOKEN_SHAPE.test(token) && (role === 'admin' || role === 'user')) {
    return { role, token, userId };
  }
  if (role === 'guest' && guestToken && TOKEN_SHAPE.test(guestToken))
    return { role, token: guestToken };
  return { role: null };
}

let session = restore();
if (!session.role && storage.get('token')) {
  forget();
  for (const key of ['userEmail', 'preferredLanguage', 'uniqueUserId']) storage.set(key, null);
  if (location.pathname === paths.landing) history.replaceState(null, '', paths.login);
}
// For scripts that tell browsers apart by it. The server never reads it: identity comes from the token.
if (!storage.get('uniqueUserId')) storage.set('uniqueUserId', randomId());

const listeners = new Set<() => void>();

function publish(next: Session): void {
  session = next;
  for (const listener of listeners) listener();
}

// Signing in or out in one tab does so in all of them.
addEventListener('storage', () => {
  const stored = restore();
  if (tokenOf(stored) !== tokenOf(session)) publish(stored);
});

const tokenOf = (of: Session) => (of.role ? of.token : undefined);

export const currentToken = (): string | undefined => tokenOf(session);

export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSession(): Session {
  return useSyncExternalStore(onSessionChange, () => session);
}

export function startSession({
  token,
  userId,
  role,
  email,
}: {
  token: string;
  userId: string;
  role: Role;
  email: string;
}): void {
  for (const [key, value] of Object.entries({ userId, role, userEmail: email, token }))
    storage.set(key, value);
  publish({ role, token, userId });
}

export function endSession(ended?: 'expired' | 'logout'): void {
  forget();
  publish({ role: null, ended });
}
