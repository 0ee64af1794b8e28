import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { revokeMailedSecrets } from './mailed-secrets.ts';
import { hashPassword } from './passwords.ts';

/** Ends every session but `keptSession`, and every mailed code or link that is still open. */
export async function setPassword(
  db: Db,
  userId: string,
  password: string,
  keptSession = '',
): Promise<void> {
  const passwordHash = await hashPassword(password);
  await db.transaction().execute(async (tx) => {
    await tx
      .updateTable('users')
      .set({ passwordHash, passwordChangedAt: now() })
      .where('id', '=', userId)
      .execute();
    await tx
      .deleteFrom('sessions')
      .where('userId', '=', userId)
      .where('tokenHash', '!=', keptSession)
      .execute();
    await revokeMailedSecrets(tx, userId);
  });
}
