import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { done, filledText, id } from './fields.ts';
import type { Routes } from './route.ts';

const groupInput = z.object({
  name: filledText(LIMITS.name),
  propertyIds: z.array(id).max(LIMITS.propertiesAtOnce),
});
export type GroupInput = z.infer<typeof groupInput>;

const group = groupInput.extend({
  _id: z.string(),
  propertyIds: z.array(z.string()).describe('Those that the caller owns or manages'),
  isOwned: z.boolean(),
});
export type Group = z.infer<typeof group>;

export const groupRoutes = {
  'GET /api/groups': {
    summary: "The caller's groups of homes, and those that hold a home which they manage",
    access: 'user',
    response: z.array(group),
  },
  'POST /api/groups': {
    summary: "Group some of the caller's own properties",
    access: 'user',
    body: groupInput,
    response: group,
  },
  'PUT /api/groups/:id': {
    summary:
      'Rename a group or change its homes. One that joins gets what the group has, and one that leaves loses it',
    access: 'user',
    body: groupInput.partial(),
    response: group,
  },
  'DELETE /api/groups/:id': {
    summary: 'Delete a group. Its homes keep what they have',
    access: 'user',
    response: done,
  },
} as const satisfies Routes;
