import { z } from 'zod';
import { task, turnover } from './cleaning.ts';
import { thread } from './inbox.ts';
import { guestRequest } from './requests.ts';
import type { Routes } from './route.ts';
import { calendar, stay } from './stays.ts';

const today = z.object({
  threads: z
    .array(thread)
    .describe('Up to 50 that wait for more than a request: the gravest, then the longest waiting'),
  waiting: z.number().describe('How many there are in all'),
  requests: z.array(guestRequest).describe('The open ones'),
  questions: z.array(stay).describe('Stays that have a `question`'),
  arrivals: z.array(
    stay.extend({
      needs: z
        .array(z.enum(['doorCode', 'clean', 'task', 'form', 'link']))
        .describe(
          'What it lacks. With `task`, its home has an open one. With `link`, no phone has opened it',
        ),
      turnoverId: z.string().nullable().describe('The clean that is unfinished'),
    }),
  ),
  turnovers: z.array(turnover).describe("Today's, and the overdue of homes that have a cleaner"),
  tasks: z.array(task).describe('The open ones, and those with `news` for a guest'),
  toConfirm: z.number().describe('Stays that a calendar has brought, and that have no `question`'),
  calendars: z.array(calendar).describe('Those that fail'),
  failures: z.array(
    z.object({
      kind: z.enum(['alert', 'guestMail', 'webhook', 'colleague']),
      name: z.string().describe('Of the colleague whose alerts fail'),
      count: z.number(),
    }),
  ),
});
export type Today = z.infer<typeof today>;

export const todayRoutes = {
  'GET /api/today': {
    summary: "What needs doing at the caller's properties, each by its own clock",
    access: 'user',
    response: today,
  },
} as const satisfies Routes;
