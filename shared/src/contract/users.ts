import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { role } from './auth.ts';
import {
  done,
  email,
  newPassword,
  password,
  sixDigits,
  teamLanguage,
  text,
  time,
} from './fields.ts';
import type { Routes } from './route.ts';

const user = z.object({
  _id: z.string(),
  username: z.string(),
  role,
  email: z.string(),
  phone: z.string(),
  fullName: z.string(),
  location: z.string(),
  bio: z.string(),
  language: teamLanguage,
  joinDate: time,
  lastLogin: time.nullable(),
  lastPasswordChange: time.nullable(),
  isVerified: z.boolean(),
  canCreateProperties: z.boolean().describe('False for an account made with a manager PIN'),
});
export type User = z.infer<typeof user>;

const profile = user.extend({
  pendingEmail: z.string().nullable().describe('A new address that waits for its code'),
  twoStep: z.object({ isOn: z.boolean(), recoveryCodesLeft: z.number() }),
});
export type Profile = z.infer<typeof profile>;

const listedUser = user.extend({ propertyCount: z.number().describe('Properties owned') });
export type ListedUser = z.infer<typeof listedUser>;

const profileInput = z
  .object({
    email,
    fullName: text(LIMITS.name),
    phone: text(LIMITS.phone),
    location: text(LIMITS.location),
    bio: text(LIMITS.bio),
    language: teamLanguage,
  })
  .partial();
export type ProfileInput = z.infer<typeof profileInput>;

export const userRoutes = {
  'GET /api/users/profile': {
    summary: "The caller's account",
    access: 'user',
    response: profile,
  },
  'PUT /api/users/profile': {
    summary: 'Edit the profile. A new e-mail address is mailed a code, and counts once confirmed',
    access: 'user',
    body: profileInput,
    response: profile,
  },
  'POST /api/users/confirm-email': {
    summary: 'Confirm a new e-mail address with its code',
    access: 'user',
    body: z.object({ code: sixDigits }),
    response: done,
  },
  'DELETE /api/users/pending-email': {
    summary: 'Give up a change of address',
    access: 'user',
    response: done,
  },
  'PUT /api/users/change-password': {
    summary: 'Change the password, which ends every other session',
    access: 'user',
    body: z.object({ currentPassword: password, newPassword }),
    response: done,
  },
  'GET /api/users/export': {
    summary: "The caller's account and everything that it owns, as one document",
    access: 'user',
    response: 'application/json',
  },
  'GET /api/users/search': {
    summary: 'Up to 10 people to invite, by user name or full name',
    access: 'user',
    query: z.object({ term: text(100).min(2, 'must have at least 2 characters') }),
    response: z.array(user.pick({ _id: true, username: true, fullName: true })),
  },
  'GET /api/users': {
    summary: 'Every account, by user name',
    access: 'admin',
    response: z.array(listedUser),
  },
  'DELETE /api/users/:id': {
    summary: 'Delete an account with the properties that it owns. The last admin stays',
    access: 'admin',
    response: done,
  },
  'POST /api/users/generate-pin': {
    summary: 'Make a registration PIN for one signup within 24 hours',
    access: 'admin',
    body: z.object({ role: z.enum(['host', 'manager']) }),
    response: z.object({ pin: z.string(), expiresAt: time }),
  },
} as const satisfies Routes;
