import type { Session } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { digest, newToken } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';

export interface SignedInUser {
  kind: 'user';
  id: string;
  user: Row<'users'>;
  sessionHash: string;
}

/** A session ends after this long without use. */
const IDLE_LIMIT = 30 * DAY;

export async function startSession(db: Db, user: Row<'users'>): Promise<Session> {
  const token = newToken();
  await deleteExpiredSessions(db);
  const expiresAt = fromNow(IDLE_LIMIT);
  await db
    .insertInto('sessions')
    .values({ tokenHash: digest(token), userId: user.id, createdAt: now(), expiresAt })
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
    .select('sessions.expiresAt')
    .where('tokenHash', '=', sessionHash)
    .where('sessions.expiresAt', '>', now())
    .executeTakeFirst();
  if (!found) return null;

  const { expiresAt, ...user } = found;
  // Renewed once a day at most, so that reading does not mean writing.
  if (expiresAt < fromNow(IDLE_LIMIT - DAY)) {
    await db
      .updateTable('sessions')
      .set({ expiresAt: fromNow(IDLE_LIMIT) })
      .where('tokenHash', '=', sessionHash)
      .execute();
  }
  return { kind: 'user', id: user.id, user, sessionHash };
}

export async function endSession(db: Db, sessionHash: string): Promise<void> {
  await db.deleteFrom('sessions').where('tokenHash', '=', sessionHash).execute();
}

export async function deleteExpiredSessions(db: Db): Promise<void> {
  await db.deleteFrom('sessions').where('expiresAt', '<=', now()).execute();
}
