import { z } from 'zod';
import { outcome } from './chat.ts';
import { id, language, money, propertyName, time, timeZone } from './fields.ts';
import type { Routes } from './route.ts';

const figures = z.object({
  properties: z.number().describe('Owned and managed'),
  activeGuests: z.number().describe('Guests who wrote in the last 7 days'),
  conversations: z.number().describe('Guest threads with a message in the last 30 days'),
  bookings: z.number().describe('Confirmed stays that were added in the last 30 days'),
  totalRevenue: z.number().describe('The first sum of `revenue`, or 0'),
});
export type Figures = z.infer<typeof figures>;

const insightsQuery = z.object({
  days: z.coerce
    .number()
    .pipe(z.literal([7, 30, 90]))
    .default(30),
  propertyId: id.optional(),
  timeZone: timeZone.default('UTC').describe('Where the days begin'),
});
export type InsightsQuery = z.infer<typeof insightsQuery>;

const service = z.object({
  conversations: z.number().describe('Begun in the period'),
  notEscalated: z.number().describe('Those of them that never needed a person'),
  replySeconds: z.number().nullable().describe("The median wait for a person's reply"),
});

const insights = service.extend({
  rated: z.number(),
  ratedHelpful: z.number(),
  days: z.array(service.extend({ date: z.string() })),
  topics: z.array(z.object({ topic: z.string(), count: z.number() })),
  languages: z.array(z.object({ language, count: z.number() })),
  otherLanguages: z.number().describe('Conversations in none of those'),
});
export type Insights = z.infer<typeof insights>;

const activity = z.object({
  threadId: z.string(),
  _id: z.string(),
  text: z.string().describe("The guest's message"),
  outcome,
  property: propertyName,
  time,
});
export type Activity = z.infer<typeof activity>;

export const dashboardRoutes = {
  'GET /api/dashboard/stats': {
    summary: "Figures over the caller's properties. Previews do not count",
    access: 'user',
    response: figures.extend({
      previous: figures.describe('The same, one period earlier; properties as of 30 days ago'),
      revenue: z
        .array(money.extend({ amount: z.number() }))
        .describe('Requests approved in the last 30 days, by currency, largest first'),
      currency: z
        .string()
        .nullable()
        .describe('That of `totalRevenue`, or else of the newest extra'),
      firstSteps: z.object({
        property: z.boolean(),
        faqs: z.boolean(),
        code: z.boolean(),
        chat: z.boolean(),
      }),
    }),
  },
  'GET /api/dashboard/activity': {
    summary: "Guests' last 20 messages to the caller's properties, newest first",
    access: 'user',
    response: z.array(activity),
  },
  'GET /api/dashboard/insights': {
    summary: 'Conversations, replies, ratings, topics and languages over 7, 30 or 90 days',
    access: 'user',
    query: insightsQuery,
    response: insights,
  },
  'GET /api/dashboard/export': {
    summary: "The period's last 100,000 guest messages, as CSV",
    access: 'user',
    query: insightsQuery,
    response: 'text/csv; charset=utf-8',
  },
} as const satisfies Routes;
