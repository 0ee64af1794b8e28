import type { Db } from '../../db/schema.ts';
import type { Caller } from '../../http/caller.ts';
import { findGuestByToken, GUEST_TOKEN_PREFIX } from '../guests/guests.ts';
import { findUserByToken } from './sessions.ts';

export function identify(db: Db, token: string): Promise<Caller | null> {
  return token.startsWith(GUEST_TOKEN_PREFIX)
    ? findGuestByToken(db, token)
    : findUserByToken(db, token);
}
