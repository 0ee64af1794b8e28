import type { Db, Row } from '../../db/schema.ts';
import { digest, randomDigits } from '../../db/secrets.ts';
import { fromNow, HOUR, MINUTE, now } from '../../db/time.ts';
import { ApiError } from '../../http/api-error.ts';
import type { Context } from '../context.ts';
import { forgetAttempts, spendAttempt } from './attempts.ts';
import { type Recipient, sendMail } from './send-mail.ts';

type Purpose = Row<'mailedSecrets'>['purpose'];

export const VALID_MINUTES = 30;

/** Keeps a form from being used to flood someone's inbox. */
export async function limitMailTo({ db, settings }: Context, email: string): Promise<void> {
  if (settings.rateLimits)
    await spendAttempt(db, { key: `mail ${email}`, tries: 10, windowMs: HOUR });
}

/** Mails a new six-digit code. Store it afterwards, so that a failed mail changes nothing. */
export async function mailCode(context: Context, recipient: Recipient): Promise<string> {
  const code = randomDigits(6);
  await sendMail(context, recipient, 'verify', { code, minutes: VALID_MINUTES });
  return code;
}

/** Replaces the user's earlier secret for this purpose. */
export async function storeSecret(
  db: Db,
  user: { id: string; email: string },
  purpose: Purpose,
  secret: string,
): Promise<void> {
  const fresh = {
    secretHash: digest(secret),
    email: user.email,
    expiresAt: fromNow(VALID_MINUTES * MINUTE),
  };
  await db
    .insertInto('mailedSecrets')
    .values({ userId: user.id, purpose, ...fresh })
    .onConflict((conflict) => conflict.columns(['userId', 'purpose']).doUpdateSet(fresh))
    .execute();
}

export const wrongCode = () => new ApiError('INVALID_CODE', 'This code is not right.');

/** Uses up a code and returns the address that it proves. A resend brings no new tries. */
export async function redeemCode(
  db: Db,
  userId: string,
  purpose: Purpose,
  code: string,
): Promise<string> {
  const allowance = { key: `${purpose} ${userId}`, tries: 5, windowMs: VALID_MINUTES * MINUTE };
  await spendAttempt(db, allowance);
  const secret = await db
    .deleteFrom('mailedSecrets')
    .where((eb) => eb.and({ userId, purpose, secretHash: digest(code) }))
    .returning(['email', 'expiresAt'])
    .executeTakeFirst();
  if (!secret) throw wrongCode();
  if (secret.expiresAt <= now()) {
    throw new ApiError('CODE_EXPIRED', 'This code has expired. Ask for a new one.');
  }
  await forgetAttempts(db, allowance);
  return secret.email;
}
