import type { Db } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import { fromNow, now } from '../../db/time.ts';
import { ApiError } from '../../http/api-error.ts';

export interface Allowance {
  key: string;
  tries: number;
  windowMs: number;
}

/**
 * Counts a try before it is judged, in one statement, so that parallel guesses and other
 * instances share the allowance. Call it outside a transaction: a rollback would refund the try.
 */
export async function spendAttempt(db: Db, { key, tries, windowMs }: Allowance): Promise<void> {
  await db.deleteFrom('attempts').where('expiresAt', '<=', now()).execute();
  const { count, expiresAt } = await db
    .insertInto('attempts')
    .values({ key: digest(key), count: 1, expiresAt: fromNow(windowMs) })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((eb) => ({ count: eb('attempts.count', '+', 1) })),
    )
    .returning(['count', 'expiresAt'])
    .executeTakeFirstOrThrow();
  if (count <= tries) return;
  const retryAfterSeconds = Math.max(1, Math.ceil((Date.parse(expiresAt) - Date.now()) / 1000));
  const message = `Too many tries. Try again in ${Math.ceil(retryAfterSeconds / 60)} min.`;
  throw new ApiError('TOO_MANY_ATTEMPTS', message, { retryAfterSeconds });
}

/** Gives back the one try that turned out right. */
export async function refundAttempt(db: Db, { key }: Allowance): Promise<void> {
  await db
    .updateTable('attempts')
    .set((eb) => ({ count: eb('count', '-', 1) }))
    .where('key', '=', digest(key))
    .execute();
}

export async function forgetAttempts(db: Db, { key }: Allowance): Promise<void> {
  await db.deleteFrom('attempts').where('key', '=', digest(key)).execute();
}
