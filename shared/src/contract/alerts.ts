import { z } from 'zod';
import { clock, done, filledText, time, timeZone, webAddress } from './fields.ts';
import type { Routes } from './route.ts';

const channel = z.enum(['email', 'push', 'webhook']);
export type Channel = z.infer<typeof channel>;

const morningMail = z.object({ at: clock, timeZone }).describe('A daily mail of what needs doing');
export type MorningMail = z.infer<typeof morningMail>;

const alertSettings = z.object({
  morningMail: morningMail.nullable(),
  email: z.boolean(),
  webhook: z.object({ url: z.string(), secret: z.string() }).nullable(),
  pushKey: z.string().describe("The server's VAPID key, for subscribing"),
  pushEndpoints: z.array(z.string()).describe('One for each subscribed device'),
  failures: z.array(
    z.object({
      _id: z.string(),
      channel,
      isForGuest: z.boolean().describe('A reply that was to be mailed to a guest'),
      threadId: z.string().optional(),
      problem: z.string(),
      createdAt: time,
      retryAt: time.nullable().describe('Null once it is given up'),
    }),
  ),
});
export type AlertSettings = z.infer<typeof alertSettings>;

const base64Of = (characters: number) =>
  z.string().regex(new RegExp(`^[\\w-]{${characters}}=*$`), 'is not a push key');

export const alertRoutes = {
  'GET /api/alerts': {
    summary: 'How the caller is alerted, and the alerts that have not got through',
    access: 'user',
    response: alertSettings,
  },
  'PUT /api/alerts': {
    summary: 'Choose channels. Fields left out keep their values',
    access: 'user',
    body: z.object({
      email: z.boolean().optional(),
      webhookUrl: webAddress.nullish(),
      morningMail: morningMail.nullish(),
    }),
    response: alertSettings,
  },
  'POST /api/alerts/push': {
    summary: 'Subscribe this device, for as long as this session lasts',
    access: 'user',
    body: z.object({
      endpoint: webAddress,
      keys: z.object({ p256dh: base64Of(87), auth: base64Of(22) }),
    }),
    response: done,
  },
  'DELETE /api/alerts/push': {
    summary: 'Unsubscribe a device',
    access: 'user',
    query: z.object({ endpoint: filledText(2000) }),
    response: done,
  },
  'POST /api/alerts/test': {
    summary: 'Send a test alert now, and say what went wrong, if anything',
    access: 'user',
    body: z.object({ channel }),
    response: z.object({ problem: z.string().nullable() }),
  },
} as const satisfies Routes;
