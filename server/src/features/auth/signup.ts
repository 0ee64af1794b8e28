import type { NewAccount, Session } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { MINUTE } from '../../db/time.ts';
import { ApiError } from '../../http/api-error.ts';
import type { Context } from '../context.ts';
import { draftAccount, findAccount, markVerified, storeAccount } from './accounts.ts';
import { type AdmissionKind, findAdmission, useAdmission } from './admissions.ts';
import { refundAttempt, spendAttempt } from './attempts.ts';
import { limitMailTo, mailCode, redeemCode, storeSecret, wrongCode } from './mailed-secrets.ts';
import { startSession } from './sessions.ts';

const wrongPin = () => new ApiError('INVALID_PIN', 'This PIN is unknown, used or expired.');

async function checkPin(db: Db, pin: string, address: string): Promise<AdmissionKind> {
  const allowance = { key: `pin ${address}`, tries: 10, windowMs: 15 * MINUTE };
  await spendAttempt(db, allowance);
  const kind = await findAdmission(db, pin);
  if (!kind || kind === 'admin') throw wrongPin();
  await refundAttempt(db, allowance);
  return kind;
}

export async function signUp(
  context: Context,
  account: NewAccount & { pin?: string | null },
  address: string,
): Promise<void> {
  const { db, settings } = context;
  const pin = account.pin?.replace(/[\s-]/g, '');
  if (!pin && settings.registration === 'pin') {
    throw new ApiError('PIN_REQUIRED', 'Signing up here needs a PIN from the admin.');
  }
  const kind = pin ? await checkPin(db, pin, address) : 'host';
  const draft = await draftAccount(db, account);
  const code = await mailCode(context, draft);
  await db.transaction().execute(async (tx) => {
    if (pin && !(await useAdmission(tx, pin))) throw wrongPin();
    const user = await storeAccount(tx, draft, { kind, verified: false });
    await storeSecret(tx, user, 'verify', code);
  });
}

export async function resendVerification(context: Context, email: string): Promise<void> {
  await limitMailTo(context, email);
  const user = await findAccount(context.db, email);
  if (!user || user.verifiedAt) return;
  await storeSecret(context.db, user, 'verify', await mailCode(context, user));
}

export async function verifyEmail(db: Db, email: string, code: string): Promise<Session> {
  const user = await findAccount(db, email);
  if (!user) throw wrongCode();
  if (user.verifiedAt) {
    throw new ApiError('ALREADY_VERIFIED', 'This address is verified already. Log in instead.');
  }
  await redeemCode(db, user.id, 'verify', code);
  return startSession(db, await markVerified(db, user.id));
}
