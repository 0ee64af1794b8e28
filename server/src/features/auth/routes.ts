import { endSession } from '../../domain/accounts/sessions.ts';
import type { Router } from '../../http/router.ts';
import type { Uses } from '../services.ts';
import { createFirstAdmin } from './first-admin.ts';
import { logIn } from './login.ts';
import { mailResetLink, resetPassword } from './reset-password.ts';
import { resendVerification, signUp, verifyEmail } from './signup.ts';

/** These calls hash a password or send a mail for someone who has no token yet. */
const COSTLY = { perMinute: 30 };

export function authRoutes(
  route: Router,
  services: Uses<'db' | 'accountMail' | 'publicUrl' | 'registration'>,
): void {
  const { db } = services;

  route('POST /api/auth/setup', ({ body }) => createFirstAdmin(db, body.token, body), COSTLY);

  route(
    'POST /api/auth/signup',
    async ({ body, request }) => {
      await signUp(services, body, request.ip);
      return { email: body.email };
    },
    COSTLY,
  );

  route(
    'POST /api/auth/verify-email',
    ({ body }) => verifyEmail(db, body.email, body.code),
    COSTLY,
  );

  route(
    'POST /api/auth/resend-verification',
    ({ body }) => resendVerification(services, body.email),
    COSTLY,
  );

  route('POST /api/auth/login', ({ body, request }) => logIn(db, body, request.ip), COSTLY);

  route(
    'POST /api/auth/forgot-password',
    ({ body }) => mailResetLink(services, body.email),
    COSTLY,
  );

  route(
    'POST /api/auth/reset-password',
    ({ body }) => resetPassword(db, body.token, body.password),
    COSTLY,
  );

  route('POST /api/auth/logout', ({ caller }) => endSession(db, caller.sessionHash));
}
