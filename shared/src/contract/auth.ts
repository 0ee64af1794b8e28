import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import {
  done,
  email,
  filledText,
  id,
  language,
  newPassword,
  password,
  sixDigits,
  text,
  username,
} from './fields.ts';
import type { Routes } from './route.ts';

export const role = z.enum(['admin', 'user']);
export type Role = z.infer<typeof role>;

const session = z.object({
  token: z.string(),
  role,
  userId: z.string(),
  email: z.string(),
  isVerified: z.literal(true),
});
export type Session = z.infer<typeof session>;

const newAccount = z.object({
  username,
  email,
  password: newPassword,
  language: language.optional().describe('For mail to this account'),
});
export type NewAccount = z.infer<typeof newAccount>;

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
    body: z.object({ username: filledText(LIMITS.email), password }),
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
    body: z.object({ token: id, password: newPassword }),
    response: session,
  },
  'POST /api/auth/logout': {
    summary: 'End this session',
    access: 'user',
    response: done,
  },
} as const satisfies Routes;
