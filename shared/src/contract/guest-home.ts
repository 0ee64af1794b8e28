import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { STARTERS } from '../rules/needs.ts';
import { LATER_PHASES } from '../rules/stay-phase.ts';
import { clock, done, id, language, money, text, time } from './fields.ts';
import { arrivalForm, look } from './guest-page.ts';
import { hostContact } from './guests.ts';
import { guestRequest, offer } from './requests.ts';
import type { Routes } from './route.ts';
import { guestContact } from './stays.ts';

const formAnswers = guestContact.extend({
  guestPhone: text(LIMITS.phone).optional().describe('With its country code'),
  arrivalTime: clock,
  guestCount: z.number().int().min(1).max(LIMITS.maxGuests),
});

const stayDay = z.object({
  date: z.string(),
  time: z.string().nullable().describe('Null where the host has named none'),
});

const homeStay = z.object({
  guestName: z.string(),
  checkIn: stayDay,
  checkOut: stayDay,
  timeZone: z.string(),
  opensAt: time,
  phaseStarts: z.record(z.enum(LATER_PHASES), time),
  awaits: z.enum(['host', 'form']).nullable().describe('What keeps it from opening on time'),
  hasLeft: z.boolean(),
  form: z.object({
    mode: arrivalForm,
    isSent: z.boolean(),
    arrivalTime: z.string(),
    guestCount: z.number().nullable(),
    guestEmail: z.string(),
    guestPhone: z.string(),
    language: language.nullable(),
  }),
  conversationEndsAt: time,
});
export type HomeStay = z.infer<typeof homeStay>;

const home = look.extend({
  propertyName: z.string(),
  hostContact: hostContact.optional(),
  stay: homeStay.nullable().describe('Until its conversation ends'),
  unlocksWith: z.enum(['pin', 'bookingCode']).nullable().describe('What to ask for, if anything'),
  starters: z.array(z.enum(STARTERS)),
  extras: z.array(offer.extend({ orderBy: time.optional() })).describe('Those that can be ordered'),
  requests: z.array(
    guestRequest.pick({ _id: true, title: true, status: true }).extend({
      subjectId: z.string().describe('The extra or tour'),
      sum: money.nullable().describe('The approved one'),
      time: z.string().nullable().describe('The approved one'),
      paymentUrl: z.string().nullable().describe('Once it is approved'),
    }),
  ),
  reviewUrl: z.string().nullable().describe('After check-out, unless trouble is unresolved'),
  maySendPhotos: z.boolean(),
  platformSafe: z.boolean(),
  keptUntil: time.nullable().describe('A kept copy must not be shown after this'),
});
export type Home = z.infer<typeof home>;

export const guestHomeRoutes = {
  'GET /ai/home': {
    summary: "A guest's home screen: the look, their stay, and their extras and requests",
    access: 'chat',
    query: z.object({ threadId: id, language: language.optional() }),
    response: home,
  },
  'POST /ai/stay/form': {
    summary: "Send the form before arrival, or correct it, for the caller's stay",
    access: 'chat',
    body: formAnswers.extend({ acceptsRules: z.literal(true, 'must be true') }),
    response: done,
  },
  'POST /ai/stay/leave': {
    summary: 'Tell the host that the guests have left, or take that back. The stay does not close',
    access: 'chat',
    body: z.object({ hasLeft: z.boolean() }),
    response: done,
  },
} as const satisfies Routes;
