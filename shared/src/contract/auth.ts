import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import {
  done,
  email,
  filledText,
  id,
  newPassword,
  password,
  sixDigits,
  teamLanguage,
  text,
  time,
  username,
} from './fields.ts';
import type { Routes } from './route.ts';

export const role = z.enum(['admin', 'user']);
export type Role = z.infer<typeof role>;

export const session = z.object({
  token: z.string(),
  role,
  userId: z.string(),
  email: z.string(),
  isVerified: z.literal(true),
});
export type Session = z.infer<typeof session>;

export const newAccount = z.object({
  username,
  email,
  password: newPassword,
  language: teamLanguage.optional().describe('For mail to this account'),
});
export type NewAccount = z.infer<typeof newAccount>;

const secondStep = text(40).describe('From the authenticator app, or a recovery code');
const ifTwoStep = secondStep
  .nullish()
  .describe('With two-step login, which otherwise answers TWO_STEP_REQUIRED');
const bothSteps = z.object({ password, code: secondStep });
const recoveryCodes = z.object({
  recoveryCodes: z.array(z.string()).describe('Shown once. Each works once'),
});

const listedSession = z.object({
  _id: z.string(),
  createdAt: time,
  lastSeenAt: time.describe('To within ten minutes'),
  address: z.string().describe('Of its login'),
  userAgent: z.string(),
  isCurrent: z.boolean(),
});
export type ListedSession = z.infer<typeof listedSession>;

export const authRoutes = {
  'POST /api/auth/setup': {
    summary: 'Create the first admin with the link printed at start',
    access: 'public',
    body: newAccount.extend({ token: id }),
    response: session,
  },
  'POST /api/auth/signup': {
    summary: 'Create an account and mail its verification code',
    access: 'public',
    body: newAccount.extend({ pin: text(40).nullish() }),
    response: z.object({ email: z.string() }),
  },
  'POST /api/auth/verify-email': {
    summary: 'Verify an address with its code, and sign in',
    access: 'public',
    body: z.object({ email, code: sixDigits }),
    response: session,
  },
  'POST /api/auth/resend-verification': {
    summary: 'Mail a new code. The reply is the same for any address',
    access: 'public',
    body: z.object({ email }),
    response: done,
  },
  'POST /api/auth/correct-email': {
    summary: 'Give an account that is not yet verified another address, and mail a code there',
    access: 'public',
    body: z.object({
      username: filledText(LIMITS.email).describe('Or its present address'),
      password,
      email,
    }),
    response: z.object({ email: z.string() }),
  },
  'POST /api/auth/login': {
    summary: 'Sign in with a user name or e-mail address',
    access: 'public',
    repeatable: true,
    body: z.object({ username: filledText(LIMITS.email), password, code: ifTwoStep }),
    response: session,
  },
  'POST /api/auth/forgot-password': {
    summary: 'Mail a link for choosing a new password. The reply is the same for any address',
    access: 'public',
    body: z.object({ email }),
    response: done,
  },
  'POST /api/auth/reset-password': {
    summary: 'Set a new password with a mailed link, end all sessions and sign in',
    access: 'public',
    body: z.object({ token: id, password: newPassword, code: ifTwoStep }),
    response: session,
  },
  'POST /api/auth/logout': {
    summary: 'End this session',
    access: 'user',
    response: done,
  },
  'GET /api/sessions': {
    summary: "The caller's sessions, the most recently used first",
    access: 'user',
    response: z.array(listedSession),
  },
  'DELETE /api/sessions/:id': {
    summary: "End one of the caller's sessions, and its device's push alerts",
    access: 'user',
    response: done,
  },
  'DELETE /api/sessions': {
    summary: "End all of the caller's sessions but this one",
    access: 'user',
    response: done,
  },
  'POST /api/two-step/start': {
    summary: 'A new secret for an authenticator app (TOTP). Nothing changes until it is confirmed',
    access: 'user',
    body: z.object({ password }),
    response: z.object({
      secret: z.string(),
      uri: z.string(),
      image: z.string().describe("The URI's QR code, as a data URL"),
    }),
  },
  'POST /api/two-step/confirm': {
    summary: "Turn two-step login on with the app's first code, which ends every other session",
    access: 'user',
    body: z.object({ code: text(40) }),
    response: recoveryCodes,
  },
  'POST /api/two-step/recovery-codes': {
    summary: 'Replace the recovery codes',
    access: 'user',
    body: bothSteps,
    response: recoveryCodes,
  },
  'POST /api/two-step/end': {
    summary: 'Turn two-step login off',
    access: 'user',
    body: bothSteps,
    response: done,
  },
} as const satisfies Routes;
