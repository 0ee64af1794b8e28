import type { Db, Row } from '../../db/schema.ts';
import { findUserByKey, KEY_PREFIX } from '../accounts/api-keys.ts';
import { findUserByToken, type SignedInUser } from '../accounts/sessions.ts';
import { AppError } from '../base/errors.ts';
import { authorize } from '../properties/permissions.ts';
import { findGuestByToken, GUEST_TOKEN_PREFIX, type Guest } from './guests.ts';

/** Who is asking. It comes from the token alone, never from an id in the request. */
export type Caller = SignedInUser | Guest;

export function identify(db: Db, token: string): Promise<Caller | null> {
  if (token.startsWith(GUEST_TOKEN_PREFIX)) return findGuestByToken(db, token);
  return token.startsWith(KEY_PREFIX) ? findUserByKey(db, token) : findUserByToken(db, token);
}

/** A guest's own property, or the one at which a user previews the chat. */
export function chatProperty(
  db: Db,
  caller: Caller,
  propertyId = caller.kind === 'guest' ? caller.propertyId : undefined,
): Promise<Row<'properties'>> {
  if (!propertyId) throw new AppError('INVALID_INPUT', 'propertyId: is required for a host');
  return authorize(db, caller, 'chat:use', propertyId);
}

/** Whether this is a guest whose host's booking platform forbids outside links. */
export async function isPlatformSafe(db: Db, caller: Caller): Promise<boolean> {
  return caller.kind === 'guest' && (await chatProperty(db, caller)).platformSafe === 1;
}
