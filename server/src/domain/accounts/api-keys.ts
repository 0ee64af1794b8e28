import type { ApiKey, Parsed } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { digest, newId, newToken } from '../../db/secrets.ts';
import { MINUTE, now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { accountFull, notFound } from '../base/errors.ts';
import { lockAccount } from './accounts.ts';
import type { SignedInUser } from './sessions.ts';

/** Lets a token be looked up in one table. A session's token never has a dot. */
export const KEY_PREFIX = 'key.';

const present = (row: Row<'apiKeys'>): ApiKey => ({
  ...row,
  _id: row.id,
  scopes: fromJson(row.scopes),
});

export async function listKeys(db: Db, userId: string): Promise<ApiKey[]> {
  return (
    await db.selectFrom('apiKeys').selectAll().where('userId', '=', userId).orderBy('id').execute()
  ).map(present);
}

export async function createKey(
  tx: Tx,
  userId: string,
  { name, scopes }: Parsed<'POST /api/keys', 'body'>,
) {
  await lockAccount(tx, userId);
  if ((await listKeys(tx, userId)).length >= LIMITS.apiKeys)
    throw accountFull(LIMITS.apiKeys, 'API keys');
  const key = KEY_PREFIX + newToken();
  const row = await tx
    .insertInto('apiKeys')
    .values({
      id: newId(),
      userId,
      name,
      scopes: toJson([...new Set(scopes)]),
      keyHash: digest(key),
      ending: key.slice(-4),
      createdAt: now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...present(row), key };
}

export async function revokeKey(db: Db, userId: string, id: string): Promise<void> {
  await db
    .deleteFrom('apiKeys')
    .where((eb) => eb.and({ id, userId }))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('key'));
}

export async function findUserByKey(db: Db, key: string): Promise<SignedInUser | null> {
  const keyHash = digest(key);
  const found = await db
    .selectFrom('apiKeys')
    .innerJoin('users', 'users.id', 'apiKeys.userId')
    .selectAll('users')
    .select(['scopes', 'lastUsedAt'])
    .where('keyHash', '=', keyHash)
    .executeTakeFirst();
  if (!found) return null;
  const { scopes, lastUsedAt, ...user } = found;
  if (!lastUsedAt || Math.abs(Date.parse(lastUsedAt) - Date.now()) > MINUTE) {
    // A full or locked database can still be read.
    const use = db.updateTable('apiKeys').set({ lastUsedAt: now() }).where('keyHash', '=', keyHash);
    await use.execute().catch(() => {});
  }
  return { kind: 'user', id: user.id, user, sessionHash: '', scopes: fromJson(scopes) };
}
