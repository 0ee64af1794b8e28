import { z } from 'zod';
import { role } from './auth.ts';
import { language, time } from './fields.ts';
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
  language,
  joinDate: time,
  lastLogin: time.nullable(),
  lastPasswordChange: time.nullable(),
  isVerified: z.boolean(),
  canCreateProperties: z.boolean().describe('False for an account made with a manager PIN'),
});
export type User = z.infer<typeof user>;

export const userRoutes = {
  'GET /api/users/profile': {
    summary: "The caller's account",
    access: 'user',
    response: user,
  },
} as const satisfies Routes;
