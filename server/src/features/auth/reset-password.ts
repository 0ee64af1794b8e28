import type { Session } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { digest, newToken } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { ApiError } from '../../http/api-error.ts';
import type { Context } from '../context.ts';
import { findAccount, markVerified } from './accounts.ts';
import { setPassword } from './change-password.ts';
import { limitMailTo, storeSecret, VALID_MINUTES } from './mailed-secrets.ts';
import { sendMail } from './send-mail.ts';
import { startSession } from './sessions.ts';

export async function mailResetLink(context: Context, email: string): Promise<void> {
  await limitMailTo(context, email);
  const user = await findAccount(context.db, email);
  if (!user) return;
  const token = newToken();
  const link = `${context.settings.publicUrl}/reset-password?token=${token}`;
  await sendMail(context, user, 'reset', { link, minutes: VALID_MINUTES });
  await storeSecret(context.db, user, 'reset-password', token);
}

export async function resetPassword(db: Db, token: string, password: string): Promise<Session> {
  const { userId } = await db
    .deleteFrom('mailedSecrets')
    .where((eb) => eb.and({ purpose: 'reset-password', secretHash: digest(token) }))
    .where('expiresAt', '>', now())
    .returning('userId')
    .executeTakeFirstOrThrow(() => new ApiError('INVALID_LINK', 'This link is used or expired.'));
  await setPassword(db, userId, password);
  // The link came by mail, which proves the address as well as a code would.
  return startSession(db, await markVerified(db, userId));
}
