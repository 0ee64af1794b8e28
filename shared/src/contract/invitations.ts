import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { done, filledText, id, time } from './fields.ts';
import type { Routes } from './route.ts';

const named = z.object({ _id: z.string(), name: z.string() });

const invitation = z.object({
  _id: z.string(),
  properties: z.array(named),
  property: named.describe('The first of `properties`'),
  propertyName: z.string(),
  inviter: z.object({ _id: z.string(), username: z.string() }),
  username: z.string().describe("The invitee's"),
  expiresAt: time,
});
export type Invitation = z.infer<typeof invitation>;

const answer = { access: 'user', body: z.object({ invitationId: id }), response: done } as const;

export const invitationRoutes = {
  'GET /api/invitation/pending': {
    summary: 'Live invitations to the caller',
    access: 'user',
    response: z.array(invitation),
  },
  'GET /api/invitation/sent': {
    summary: "The caller's unanswered invitations, expired ones included",
    access: 'user',
    response: z.array(invitation),
  },
  'POST /api/invitation/send': {
    summary: 'Invite someone to manage one property or many, for 7 days (owner)',
    access: 'user',
    body: z
      .object({
        inviteeUsername: filledText(LIMITS.usernameMax),
        propertyId: id.optional(),
        propertyIds: z.array(id).max(500).optional(),
      })
      .refine(
        (body) => body.propertyId || body.propertyIds?.length,
        'name a propertyId or propertyIds',
      ),
    response: invitation.extend({ mailed: z.boolean() }),
  },
  'DELETE /api/invitation/cancel/:id': {
    summary: 'Withdraw an invitation',
    access: 'user',
    response: done,
  },
  'POST /api/invitation/accept': { ...answer, summary: 'Become a manager' },
  'POST /api/invitation/deny': { ...answer, summary: 'Turn an invitation down' },
  'POST /api/invitation/remove-manager': {
    summary: 'Remove a manager, from their next request on (owner)',
    access: 'user',
    body: z.object({ propertyId: id, managerId: id }),
    response: done,
  },
  'POST /api/invitation/leave-property': {
    summary: 'Stop managing a property',
    access: 'user',
    body: z.object({ propertyId: id }),
    response: done,
  },
} as const satisfies Routes;
