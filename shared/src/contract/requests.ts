import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import {
  clock,
  done,
  filledText,
  groupIds,
  id,
  language,
  machineOriginal,
  money,
  propertyName,
  stayEnd,
  text,
  time,
  webAddress,
} from './fields.ts';
import type { Routes } from './route.ts';

const extraDetails = z.object({
  kind: z.enum(['late-check-out', 'early-check-in', 'cleaning', 'other']),
  name: filledText(LIMITS.name),
  description: text(LIMITS.question).default(''),
  price: money,
  time: clock.optional().describe('For an early check-in or late check-out: what approving sets'),
  deadline: z
    .object({ hours: z.number().int().min(0).max(LIMITS.deadlineHours), before: stayEnd })
    .optional()
    .describe("After this, a stay's guests cannot order it"),
  paymentUrl: webAddress.optional().describe("The host's own. A guest gets it with the approval"),
});
export type ExtraDetails = z.infer<typeof extraDetails>;

const extraInput = extraDetails.extend({
  propertyIds: z.array(id).max(LIMITS.propertiesAtOnce),
  groupIds,
});
export type ExtraInput = z.infer<typeof extraInput>;

const savedExtra = extraDetails.extend({ _id: z.string(), original: machineOriginal });

export const offer = savedExtra.omit({ paymentUrl: true });
export type Offer = z.infer<typeof offer>;

const extra = savedExtra.extend({
  propertyIds: z.array(z.string()),
  groupIds: z.array(z.string()),
  canEdit: z.boolean(),
});
export type Extra = z.infer<typeof extra>;

const unitPrice = money.extend({ per: z.enum(['person', 'group']).optional() });

/** What a guest sends with a request, for an extra or a tour. */
export const requestTerms = z.object({
  price: unitPrice
    .nullish()
    .describe('As the guest saw it, or null if they saw none. 412 if that is no longer so'),
  again: z.boolean().optional().describe('Ask for one more, though one was approved'),
});
export type RequestTerms = z.infer<typeof requestTerms>;

export const requestResult = z
  .enum(['placed', 'noted', 'open', 'approved', 'preview'])
  .describe(
    'A request was made; the note was added to one; one is open, or approved, and nothing changed; or a host is only trying it out',
  );
export type RequestResult = z.infer<typeof requestResult>;

export const guestRequest = z.object({
  _id: z.string(),
  kind: z.enum(['extra', 'tour']),
  title: z.string(),
  note: z.string().describe("The guest's notes, each on a line of its own"),
  guest: z.object({
    label: z.string().describe('The name on their stay, or the label of their access code'),
    isVisitor: z.boolean(),
    stay: z
      .object({ checkIn: z.string(), checkOut: z.string(), isCancelled: z.boolean() })
      .nullable(),
  }),
  price: unitPrice.nullable(),
  total: z.number().nullable().describe('The approved sum'),
  status: z.enum(['open', 'approved', 'declined']),
  move: z
    .object({
      end: stayEnd,
      time: z.string().nullable().describe("The approved one, or else the extra's"),
      limit: z
        .object({ time: z.string(), guestName: z.string() })
        .nullable()
        .describe('When the next guests arrive, or the last ones leave, if it is on the same day'),
    })
    .nullable()
    .describe('For an early check-in or a late check-out'),
  property: propertyName,
  threadId: z.string().nullable().describe('Null once the conversation is erased'),
  createdAt: time,
});
export type GuestRequest = z.infer<typeof guestRequest>;

const decision = z.enum(['approved', 'declined']);

export const requestRoutes = {
  'GET /api/extras': {
    summary: "The extras on offer at the caller's properties",
    access: 'user',
    response: z.array(extra),
  },
  'POST /api/extras': {
    summary: 'Offer an extra at one property or many',
    access: 'user',
    body: extraInput,
    response: savedExtra,
  },
  'PUT /api/extras/:id': {
    summary: 'Replace an extra',
    access: 'user',
    body: extraInput,
    response: savedExtra,
  },
  'DELETE /api/extras/:id': {
    summary: 'Stop offering an extra. Requests for it stay',
    access: 'user',
    response: done,
  },
  'POST /ai/request': {
    summary:
      'Ask the host for an extra. While a request for it is open or approved, a repeat only adds its note',
    access: 'chat',
    body: requestTerms.extend({
      thread_id: id,
      extraId: id,
      language: language
        .optional()
        .describe("The interface's, for a guest who has not written yet"),
      note: text(LIMITS.question).default(''),
    }),
    response: done.extend({ result: requestResult }),
  },
  'GET /api/requests': {
    summary: 'Up to 200 requests for extras and tours: the open ones, then the newest',
    access: 'user',
    response: z.array(guestRequest),
  },
  'POST /api/requests/:id/decision': {
    summary: 'Approve or decline an open request, and tell the guest. No payment is taken',
    access: 'user',
    body: z.object({
      status: decision,
      total: money.shape.amount.optional().describe('The agreed sum, if it is not the price'),
      time: clock
        .optional()
        .describe(
          "An approved early check-in or late check-out sets the stay's. By default, the extra's",
        ),
    }),
    response: done,
  },
  'POST /api/requests/:id/reopen': {
    summary: "Take a decision back, with the stay's time if it set that, and tell the guest",
    access: 'user',
    body: z.object({ status: decision.describe('412 if that is no longer the decision') }),
    response: done,
  },
} as const satisfies Routes;
