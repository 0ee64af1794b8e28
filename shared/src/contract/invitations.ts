import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { newAccount, session } from './auth.ts';
import { done, email, filledText, groupIds, id, teamLanguage, time } from './fields.ts';
import type { Routes } from './route.ts';

const named = z.object({ _id: z.string(), name: z.string() });

const invitation = z.object({
  _id: z.string(),
  properties: z.array(named),
  property: named.describe('The first of `properties`'),
  propertyName: z.string(),
  inviter: z.object({ _id: z.string(), username: z.string() }),
  username: z.string().describe("The invitee's, or the address that it was mailed to"),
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
        groupIds,
      })
      .refine(
        (body) => body.propertyId || body.propertyIds?.length || body.groupIds?.length,
        'name a propertyId, propertyIds or groupIds',
      ),
    response: invitation.extend({ mailed: z.boolean() }),
  },
  'POST /api/invitation/email': {
    summary: 'Mail an invitation, for 7 days, to someone who may have no account yet (owner)',
    access: 'user',
    body: z.object({
      email,
      propertyIds: z.array(id).max(LIMITS.propertiesAtOnce).default([]),
      groupIds,
      language: teamLanguage.optional().describe("Of the mail; the caller's by default"),
    }),
    response: invitation,
  },
  'GET /api/invitation/link/:token': {
    summary: 'What a mailed invitation offers',
    access: 'public',
    response: z.object({
      inviter: z.string(),
      email: z.string(),
      propertyCount: z.number(),
      hasAccount: z.boolean(),
    }),
  },
  'POST /api/invitation/link/:token/accept': {
    summary: 'Accept a mailed invitation with an account that exists',
    access: 'user',
    response: done,
  },
  'POST /api/invitation/link/:token/signup': {
    summary:
      'Accept a mailed invitation with a new account at its address. It needs no PIN and no code',
    access: 'public',
    body: newAccount.omit({ email: true }),
    response: session,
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
