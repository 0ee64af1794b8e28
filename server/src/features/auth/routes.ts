import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { createFirstAdmin } from './first-admin.ts';
import { logIn } from './login.ts';
import { mailResetLink, resetPassword } from './reset-password.ts';
import { endSession } from './sessions.ts';
import { resendVerification, signUp, verifyEmail } from './signup.ts';

/** These calls hash a password or send a mail for someone who has no token yet. */
const COSTLY = { perMinute: 30 };

export function authRoutes(route: Router, context: Context): void {
  const { db } = context;

  route('POST /api/auth/setup', ({ body }) => createFirstAdmin(db, body.token, body), COSTLY);

  route(
    'POST /api/auth/signup',
    async ({ body, request }) => {
      await signUp(context, body, request.ip);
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
    async ({ body }) => {
      await resendVerification(context, body.email);
      return DONE;
    },
    COSTLY,
  );

  route('POST /api/auth/login', ({ body, request }) => logIn(db, body, request.ip), COSTLY);

  route(
    'POST /api/auth/forgot-password',
    ({ body }) => mailResetLink(context, body.email).then(() => DONE),
    COSTLY,
  );

  route(
    'POST /api/auth/reset-password',
    ({ body }) => resetPassword(db, body.token, body.password),
    COSTLY,
  );

  route('POST /api/auth/logout', async ({ caller }) => {
    await endSession(db, caller.sessionHash);
    return DONE;
  });
}
