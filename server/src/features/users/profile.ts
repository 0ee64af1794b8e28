import type { Profile, ProfileInput } from '@porchlight/shared/contract';
import type { Db, Row } from '../../db/schema.ts';
import { MINUTE, now } from '../../db/time.ts';
import { ApiError } from '../../http/api-error.ts';
import type { UserCaller } from '../../http/caller.ts';
import { assertFree } from '../auth/accounts.ts';
import { forgetAttempts, spendAttempt } from '../auth/attempts.ts';
import { setPassword } from '../auth/change-password.ts';
import { limitMailTo, mailCode, redeemCode, storeSecret } from '../auth/mailed-secrets.ts';
import { isPassword } from '../auth/passwords.ts';
import type { Context } from '../context.ts';
import { presentUser } from './present-user.ts';

export async function showProfile(db: Db, user: Row<'users'>): Promise<Profile> {
  const pending = await db
    .selectFrom('mailedSecrets')
    .select('email')
    .where((eb) => eb.and({ userId: user.id, purpose: 'change-email' }))
    .where('expiresAt', '>', now())
    .executeTakeFirst();
  return { ...presentUser(user), pendingEmail: pending?.email ?? null };
}

export async function editProfile(
  context: Context,
  user: Row<'users'>,
  { email, ...fields }: ProfileInput,
): Promise<Row<'users'>> {
  const { db } = context;
  if (email && email !== user.email) {
    await assertFree(db, email);
    await limitMailTo(context, email);
    const recipient = { ...user, email };
    await storeSecret(db, recipient, 'change-email', await mailCode(context, recipient));
  }
  if (Object.keys(fields).length === 0) return user;
  return db
    .updateTable('users')
    .set(fields)
    .where('id', '=', user.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function confirmEmail(db: Db, userId: string, code: string): Promise<void> {
  const email = await redeemCode(db, userId, 'change-email', code);
  await assertFree(db, email);
  await db.updateTable('users').set({ email }).where('id', '=', userId).execute();
  // A reset link sent to the old address must not outlive it.
  await db.deleteFrom('mailedSecrets').where('userId', '=', userId).execute();
}

export async function changePassword(
  db: Db,
  { user, sessionHash }: UserCaller,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
): Promise<void> {
  const allowance = { key: `change-password ${user.id}`, tries: 10, windowMs: 15 * MINUTE };
  await spendAttempt(db, allowance);
  if (!(await isPassword(user.passwordHash, currentPassword))) {
    throw new ApiError('WRONG_PASSWORD', 'The current password is wrong.');
  }
  await forgetAttempts(db, allowance);
  await setPassword(db, user.id, newPassword, sessionHash);
}
