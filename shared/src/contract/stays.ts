import { z } from 'zod';
import { plainBookingCode } from '../rules/booking-code.ts';
import { LIMITS } from '../rules/limits.ts';
import { factValues } from './essentials.ts';
import {
  date,
  done,
  email,
  filledText,
  id,
  language,
  orEmpty,
  propertyName,
  sixDigits,
  stayEnd,
  text,
  time,
  webAddress,
} from './fields.ts';
import type { Routes } from './route.ts';

export const calendarUrl = filledText(2000)
  .overwrite((url) => url.replace(/^webcal:/i, 'https:'))
  .pipe(webAddress);

const stayInBrief = z.object({
  _id: z.string(),
  status: z
    .enum(['confirmed', 'unconfirmed', 'cancelled', 'vanished'])
    .describe('Only a confirmed stay gives access. A vanished one is gone from its calendar'),
  guestName: z.string(),
  reference: z.string().describe("The platform's booking code"),
  source: z.string().nullable().describe('The calendar that it came from; null if added by hand'),
  checkIn: z.string(),
  checkOut: z.string(),
});
export type StayInBrief = z.infer<typeof stayInBrief>;

export const stay = stayInBrief.extend({
  property: propertyName,
  phoneEnding: z.string(),
  checkInTime: z.string(),
  checkOutTime: z.string(),
  times: z.record(stayEnd, z.string()).describe("Those that hold: its own, or else the property's"),
  sameDay: z
    .record(stayEnd, z.boolean())
    .describe('Other guests leave on its first day, or come on its last'),
  externalId: z.string().nullable().describe("Another program's id for it"),
  guestCount: z.number().nullable().describe('From the host, or from the form'),
  opensAt: time,
  closesAt: time,
  timeZone: z.string(),
  url: z.string(),
  pin: z.string(),
  doorCode: z.string().describe("Empty for the property's own"),
  bookingCode: z.string().describe('Given by the host. It unlocks the stay, as `reference` does'),
  guestEmail: z.string(),
  guestPhone: z.string().describe('In E.164 form'),
  language: language.nullable(),
  hasTimedMessages: z.boolean().describe('False for a stay from before there were any'),
  mailStoppedAt: time.nullable().describe('When the guest stopped the mails'),
  openedAt: time.nullable().describe('When a phone first opened or unlocked it'),
  leftAt: time.nullable().describe('When its guests said that they had left'),
  form: z
    .object({
      sentAt: time,
      arrivalTime: z.string(),
      guestCount: z.number(),
      isEarly: z.boolean().describe('They mean to arrive before check-in'),
      isTooMany: z.boolean().describe('For the house rules'),
    })
    .nullable()
    .describe('What the guest filled in before arrival, on accepting the house rules'),
  awaitsForm: z.boolean().describe('It does not open until that form is sent'),
  lacksDoorCode: z.boolean().describe('Neither the stay, the essentials nor an FAQ has one'),
  question: z
    .enum(['missing', 'replacement', 'clash'])
    .nullable()
    .describe(
      "For the host to settle: its calendar came back without it, it may or may not be the guest's of `replaces`, or another confirmed stay `overlaps` it",
    ),
  isHeld: z.boolean().describe('It does not open until the host confirms it again'),
  replaces: stayInBrief.nullable(),
  clashesWith: stayInBrief
    .nullable()
    .describe('On a day of turnover, one checks in before the other has checked out'),
  overlaps: z.array(stayInBrief).describe('Up to 5 that are confirmed or to confirm, and not over'),
});
export type Stay = z.infer<typeof stay>;

const bookingCode = text(LIMITS.bookingCodeMax).refine(
  (code) => !code || plainBookingCode(code).length >= LIMITS.bookingCodeMin,
  `must have at least ${LIMITS.bookingCodeMin} letters or digits, or it could be guessed`,
);

export const guestContact = z
  .object({
    guestEmail: orEmpty(email),
    guestPhone: text(LIMITS.phone).describe("Without +, it is read as the property's country's"),
    language: language.nullable(),
  })
  .partial();

export const stayDetails = guestContact.extend({
  checkIn: date,
  checkOut: date,
  checkInTime: factValues.checkIn.optional().describe("Empty for the property's"),
  checkOutTime: factValues.checkOut.optional().describe("Empty for the property's"),
  guestName: text(LIMITS.name).optional(),
  doorCode: factValues.doorCode.optional(),
  bookingCode: bookingCode.optional(),
  hasTimedMessages: z.boolean().optional(),
});

const stayInput = stayDetails.extend({
  guestCount: z.number().int().min(1).max(LIMITS.maxGuests).nullish(),
});

const status = z.enum(['confirmed', 'cancelled']);

export const MAX_SKIPPED_EVENTS = 100;

const skippedEvent = z.object({
  reason: z.enum([
    'unreadable',
    'block',
    'tentative',
    'cancelled',
    'closure',
    'marker',
    'no-nights',
    'duplicate',
    'repeats',
  ]),
  summary: z.string(),
  from: z.string().nullable(),
  to: z.string().nullable(),
});
export type SkippedEvent = z.infer<typeof skippedEvent>;

export const calendar = z.object({
  _id: z.string(),
  property: propertyName,
  source: z.string().describe("The platform, or the link's host. The link itself is a secret"),
  syncedAt: time.nullable(),
  problem: z
    .enum(['unreachable', 'private', 'refused', 'too-large', 'not-a-calendar', 'empty'])
    .nullable()
    .describe('Why the last fetch failed. With `empty`, it lacked stays that are now in question'),
  skipped: z
    .array(skippedEvent)
    .describe(`Up to ${MAX_SKIPPED_EVENTS} events that are not over and made no stay`),
});
export type Calendar = z.infer<typeof calendar>;

export const stayRoutes = {
  'GET /api/stays': {
    summary: 'The stays that touch these dates, by check-in; at most 2,000',
    access: 'user',
    query: z.object({ from: date, to: date, propertyId: id.optional() }),
    response: z.array(stay),
  },
  'GET /api/stays/today': {
    summary:
      "Today's arrivals and departures, each by its property's clock, and the stays to confirm",
    access: 'user',
    response: z.object({
      arrivals: z.array(stay),
      departures: z.array(stay),
      unconfirmed: z.array(stay),
    }),
  },
  'GET /api/stays/questions': {
    summary: 'The stays that have a `question`, by check-in',
    access: 'user',
    response: z.array(stay),
  },
  'GET /api/stays/:id': { summary: 'One stay', access: 'user', response: stay },
  'POST /api/stays': {
    summary: 'Add a stay, with a link and a PIN of its own',
    access: 'user',
    body: stayInput.extend({ propertyId: id }),
    response: stay,
  },
  'PUT /api/stays/:id': {
    summary:
      'Edit, confirm or cancel a stay. Its guests are shut out for as long as it is cancelled',
    access: 'user',
    body: stayInput
      .extend({
        status,
        awaitsForm: z.literal(false).describe('Lets the stay open without the form'),
      })
      .partial()
      .describe("A synced stay's dates follow its calendar"),
    response: stay,
  },
  'PUT /api/stays/external/:externalId': {
    summary:
      "Add or update the stay that has the caller's own id. A field that is left out keeps its value",
    access: 'user',
    body: stayInput
      .extend({ propertyId: id, status })
      .partial()
      .describe('A new one needs propertyId, checkIn and checkOut'),
    response: stay,
  },
  'POST /api/stays/confirm': {
    summary:
      'Confirm many stays that a calendar has brought or lost, or say that new ones are none',
    access: 'user',
    body: z.object({
      ids: z.array(id).min(1).max(LIMITS.staysAtOnce),
      status: status.default('confirmed'),
    }),
    response: z.object({
      changed: z.number(),
      skipped: z
        .array(z.string())
        .describe(
          'Those that overlap a confirmed stay, replace another, or were settled the other way',
        ),
    }),
  },
  'POST /api/stays/:id/merge': {
    summary: 'Confirm a stay, and fold into it another that is the same booking. Both links work',
    access: 'user',
    body: z.object({ otherId: id.describe('A stay that overlaps this one, or replaces it') }),
    response: stay,
  },
  'GET /api/stays/:id/welcome': {
    summary: 'A message for the guest, with their link and PIN',
    access: 'user',
    query: z.object({ language: language.default('en') }),
    response: z.object({ message: z.string() }),
  },
  'GET /api/calendars': {
    summary: "The calendar links of the caller's properties",
    access: 'user',
    response: z.array(calendar),
  },
  'POST /api/calendars': {
    summary: 'Add an iCal link, and sync it now',
    access: 'user',
    body: z.object({ propertyId: id, url: calendarUrl }),
    response: calendar,
  },
  'POST /api/calendars/:id/sync': {
    summary: 'Sync a calendar now',
    access: 'user',
    response: calendar,
  },
  'DELETE /api/calendars/:id': {
    summary: 'Remove a calendar link. Its stays are kept, as if added by hand',
    access: 'user',
    response: done,
  },
  'POST /ai/unlock': {
    summary:
      "Join a stay with its PIN or booking code, from the property's QR code, link or arrival link",
    access: 'chat',
    body: z
      .object({ pin: sixDigits, bookingCode: filledText(LIMITS.bookingCodeMax) })
      .partial()
      .refine(({ pin, bookingCode }) => pin ?? bookingCode, {
        path: ['pin'],
        error: 'is required, or else bookingCode',
      }),
    response: done,
  },
} as const satisfies Routes;
