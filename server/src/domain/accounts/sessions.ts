import type { ListedSession, Session } from '@porchlight/shared/contract';
import type { Scope } from '@porchlight/shared/rules/scopes';
import type { Db, Row } from '../../db/schema.ts';
import { digest, newToken } from '../../db/secrets.ts';
import { DAY, fromNow, MINUTE, now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';

export interface SignedInUser {
  kind: 'user';
  id: string;
  user: Row<'users'>;
  /** Empty for an API key. */
  sessionHash: string;
  /** An API key's. A session may do all that its user may. */
  scopes?: Scope[];
}

/** A session ends after this long without use. */
const IDLE_LIMIT = 30 * DAY;

/** Renewing more often would turn reading into writing. */
const RENEW_EVERY = 10 * MINUTE;

/** Where a login came from, by which its owner knows the session again. */
export interface Device {
  address: string;
  userAgent: string;
}

export async function startSession(db: Db, user: Row<'users'>, device: Device): Promise<Session> {
  const token = newToken();
  const times = { createdAt: now(), lastSeenAt: now(), expiresAt: fromNow(IDLE_LIMIT) };
  await db
    .insertInto('sessions')
    .values({ tokenHash: digest(token), userId: user.id, ...times, ...device })
    .execute();
  await db.updateTable('users').set({ lastLoginAt: now() }).where('id', '=', user.id).execute();
  return { token, role: user.role, userId: user.id, email: user.email, isVerified: true };
}

export async function findUserByToken(db: Db, token: string): Promise<SignedInUser | null> {
  const sessionHash = digest(token);
  const found = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .selectAll('users')
    .select('lastSeenAt')
    .where('tokenHash', '=', sessionHash)
    .where('sessions.expiresAt', '>', now())
    .executeTakeFirst();
  if (!found) return null;

  const { lastSeenAt, ...user } = found;
  if (Math.abs(Date.parse(lastSeenAt) - Date.now()) > RENEW_EVERY) {
    // Not waited for: a full or locked database can still be read.
    db.updateTable('sessions')
      .set({ lastSeenAt: now(), expiresAt: fromNow(IDLE_LIMIT) })
      .where('tokenHash', '=', sessionHash)
      .execute()
      .catch(() => {});
  }
  return { kind: 'user', id: user.id, user, sessionHash };
}

/** The most recently used first. */
export async function listSessions(
  db: Db,
  { id, sessionHash }: SignedInUser,
): Promise<ListedSession[]> {
  const sessions = await db
    .selectFrom('sessions')
    .selectAll()
    .where('userId', '=', id)
    .where('expiresAt', '>', now())
    .orderBy('lastSeenAt', 'desc')
    .execute();
  return sessions.map((it) => ({
    ...it,
    _id: it.tokenHash,
    isCurrent: it.tokenHash === sessionHash,
  }));
}

export async function endSession(tx: Tx, userId: string, tokenHash: string): Promise<void> {
  await tx
    .deleteFrom('sessions')
    .where((eb) => eb.and({ userId, tokenHash }))
    .returning('userId')
    .executeTakeFirstOrThrow(() => notFound('session'));
  tx.record({ type: 'sessions.ended', userId });
}

/** All of a user's, but for `keptSession`. */
export async function endSessions(db: Db, userId: string, keptSession = ''): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('tokenHash', '!=', keptSession)
    .execute();
}

export async function endOtherSessions(tx: Tx, { id, sessionHash }: SignedInUser): Promise<void> {
  await endSessions(tx, id, sessionHash);
  tx.record({ type: 'sessions.ended', userId: id });
}

export async function deleteExpiredSessions(db: Db): Promise<void> {
  await db.deleteFrom('sessions').where('expiresAt', '<=', now()).execute();
}
