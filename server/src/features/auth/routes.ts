import { endOtherSessions, endSession, listSessions } from '../../domain/accounts/sessions.ts';
import { deviceOf } from '../../http/caller.ts';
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
  const { db, write } = services;

  route('POST /api/auth/setup', COSTLY, ({ body, request }) =>
    createFirstAdmin(db, body.token, body, deviceOf(request)),
  );

  route('POST /api/auth/signup', COSTLY, async ({ body, request }) => {
    await signUp(services, body, request.ip);
    return { email: body.email };
  });

  route('POST /api/auth/verify-email', COSTLY, ({ body, request }) =>
    verifyEmail(db, body.email, body.code, deviceOf(request)),
  );

  route('POST /api/auth/resend-verification', COSTLY, ({ body }) =>
    resendVerification(services, body.email),
  );

  route('POST /api/auth/correct-email', COSTLY, async ({ body, request }) => {
    await correctEmail(services, body, request.ip);
    return { email: body.email };
  });

  route('POST /api/auth/login', COSTLY, ({ body, request }) => logIn(db, body, deviceOf(request)));

  route('POST /api/auth/forgot-password', COSTLY, ({ body }) =>
    mailResetLink(services, body.email),
  );

  route('POST /api/auth/reset-password', COSTLY, ({ body, request }) =>
    resetPassword(db, body, deviceOf(request)),
  );

  route('POST /api/auth/logout', ({ caller }) =>
    write((tx) => endSession(tx, caller.id, caller.sessionHash)),
  );

  route('GET /api/sessions', ({ caller }) => listSessions(db, caller));

  route('DELETE /api/sessions/:id', ({ caller, params }) =>
    write((tx) => endSession(tx, caller.id, params.id)),
  );

  route('DELETE /api/sessions', ({ caller }) => write((tx) => endOtherSessions(tx, caller)));
};
