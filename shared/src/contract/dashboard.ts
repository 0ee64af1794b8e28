import { z } from 'zod';
import { outcome } from './chat.ts';
import { time } from './fields.ts';
import type { Routes } from './route.ts';

const figures = z.object({
  properties: z.number().describe('Owned and managed'),
  activeGuests: z.number().describe('Guests who wrote in the last 7 days'),
  conversations: z.number().describe('Guest threads with a message in the last 30 days'),
  bookings: z.number().describe('0: stays are not recorded'),
  totalRevenue: z.number().describe('0: paid requests are not recorded'),
});
export type Figures = z.infer<typeof figures>;

const activity = z.object({
  _id: z.string(),
  text: z.string().describe("The guest's message"),
  outcome,
  property: z.object({ _id: z.string(), name: z.string() }),
  time,
});
export type Activity = z.infer<typeof activity>;

export const dashboardRoutes = {
  'GET /api/dashboard/stats': {
    summary: "Figures over the caller's properties. Previews do not count",
    access: 'user',
    response: figures.extend({
      previous: figures.describe('The same, one period earlier; properties as of 30 days ago'),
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
} as const satisfies Routes;
