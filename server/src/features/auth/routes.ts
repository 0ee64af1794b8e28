import { endSession } from '../../domain/accounts/sessions.ts';
import type { Routes, Uses } from '../services.ts';
import { createFirstAdmin } from './first-admin.ts';
import { logIn } from './login.ts';
import { mailResetLink, resetPassword } from './reset-password.ts';
import { correctEmail, resendVerification, signUp, verifyEmail } from './signup.ts';

/** These calls hash a password or send a mail for someone who has no token yet. */
const COSTLY = { perMinute: 30 };

export const authRoutes: Routes<
  Uses<'db' | 'write' | 'accountMail' | 'publicUrl' | 'registration'>
> = (route, services) => {
  const { db } = services;

  route('POST /api/auth/setup', COSTLY, ({ body }) => createFirstAdmin(db, body.token, body));

  route('POST /api/auth/signup', COSTLY, async ({ body, request }) => {
    await signUp(services, body, request.ip);
    return { email: body.email };
  });

  route('POST /api/auth/verify-email', COSTLY, ({ body }) =>
    verifyEmail(db, body.email, body.code),
  );

  route('POST /api/auth/resend-verification', COSTLY, ({ body }) =>
    resendVerification(services, body.email),
  );

  route('POST /api/auth/correct-email', COSTLY, async ({ body, request }) => {
    await correctEmail(services, body, request.ip);
    return { email: body.email };
  });

  route('POST /api/auth/login', COSTLY, ({ body, request }) => logIn(db, body, request.ip));

  route('POST /api/auth/forgot-password', COSTLY, ({ body }) =>
    mailResetLink(services, body.email),
  );

  route('POST /api/auth/reset-password', COSTLY, ({ body }) =>
    resetPassword(db, body.token, body.password),
  );

  route('POST /api/auth/logout', ({ caller }) => endSession(db, caller.sessionHash));
};
