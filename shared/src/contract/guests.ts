import { z } from 'zod';
import { STARTERS } from '../rules/needs.ts';
import { historyPage, originalNotices } from './chat.ts';
import { emergencyCall, id, language, time, visibility } from './fields.ts';
import type { Routes } from './route.ts';

export const hostContact = z.object({
  name: z.string(),
  phone: z.string().nullable().describe('In E.164 form'),
});
export type HostContact = z.infer<typeof hostContact>;

const guestProperty = z.object({
  propertyId: z.string(),
  propertyName: z.string(),
  hostContact: hostContact.optional().describe('Left out for website visitors unless published'),
});
export type GuestProperty = z.infer<typeof guestProperty>;

const token = z.string().max(4096);

const ofNotices = language.optional().describe("For the notices. By default, the conversation's");

const openChat = guestProperty.extend({
  thread_id: z.string(),
  history: historyPage,
  starters: z
    .array(z.enum(STARTERS))
    .describe('Until the guest has written: the chips worth showing'),
  clearance: visibility,
  stay: z
    .object({ opensAt: time, closesAt: time, timeZone: z.string() })
    .nullable()
    .describe("The guest's stay, until it ends"),
  mayUnlock: z.boolean().describe("A stay's PIN or booking code could be entered now"),
  notices: z.array(z.string()),
  originalNotices,
  platformSafe: z.boolean(),
  emergencyCalls: z.array(emergencyCall).describe('To offer while a message cannot be sent'),
  guideVersion: z.string().describe('Changes whenever the guide does'),
  email: z.string().nullable().describe("Where the host's replies are also sent"),
  hasPerson: z.boolean().describe('A person has the thread, and the assistant is paused'),
});
export type OpenChat = z.infer<typeof openChat>;

export const guestRoutes = {
  'GET /api/auth/guest-token/:shortId': {
    summary: 'Make a new guest with an access code',
    access: 'public',
    response: z.object({ guestToken: z.string() }),
  },
  'GET /api/auth/guest-check/:shortId': {
    summary: "Why a code would be refused on the caller's site, if it would. It makes no guest",
    access: 'public',
    response: z.object({ problem: z.string().nullable() }),
  },
  'POST /api/auth/validate-guest-token': {
    summary: "A guest token's property, or isValid: false",
    access: 'public',
    repeatable: true,
    body: z.object({ token }),
    response: z.union([
      guestProperty.extend({ isValid: z.literal(true) }),
      z.object({ isValid: z.literal(false) }),
    ]),
  },
  'POST /api/auth/guest-entry': {
    summary: 'Token, property, thread and history in one round trip. A live token is kept',
    access: 'public',
    repeatable: true,
    body: z.object({ shortId: id, token: token.nullish(), language: ofNotices }),
    response: openChat.extend({ guestToken: z.string() }),
  },
  'GET /ai/open': {
    summary: "Property, thread and history for a token in hand, such as a host's for a preview",
    access: 'chat',
    query: z.object({
      propertyId: id.optional(),
      previewAs: visibility.optional(),
      language: ofNotices,
    }),
    response: openChat,
  },
} as const satisfies Routes;
