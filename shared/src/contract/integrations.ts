import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { SCOPES, WEBHOOK_TOPICS } from '../rules/scopes.ts';
import { done, filledText, time, webAddress } from './fields.ts';
import type { Routes } from './route.ts';

const scopes = z.array(z.enum(SCOPES)).min(1, 'must name at least one scope').max(20);

const apiKey = z.object({
  _id: z.string(),
  name: z.string(),
  scopes,
  ending: z.string().describe('Its last four characters'),
  createdAt: time,
  lastUsedAt: time.nullable().describe('To the minute'),
});
export type ApiKey = z.infer<typeof apiKey>;

const webhookInput = z.object({
  url: webAddress,
  topics: z.array(z.enum(WEBHOOK_TOPICS)).min(1, 'must name at least one topic').max(20),
});
export type WebhookInput = z.infer<typeof webhookInput>;

const webhook = z.object({
  _id: z.string(),
  url: z.string(),
  topics: webhookInput.shape.topics,
  secret: z.string(),
  problem: z
    .string()
    .nullable()
    .describe('Why deliveries have not got through, while there are such'),
});
export type Webhook = z.infer<typeof webhook>;

const delivery = z.object({
  _id: z.string().describe('Sent as `webhook-id`'),
  type: z.string(),
  state: z
    .enum(['pending', 'delivered', 'failed', 'dropped'])
    .describe('`dropped`: its subject was gone, or no longer the caller’s'),
  tries: z.number(),
  problem: z.string().nullable().describe('Of the last try that failed'),
  createdAt: time,
});
export type Delivery = z.infer<typeof delivery>;

export const integrationRoutes = {
  'GET /api/keys': {
    summary: "The caller's API keys, without the keys themselves",
    access: 'user',
    response: z.array(apiKey),
  },
  'POST /api/keys': {
    summary: 'Make an API key, which acts as the caller within its scopes. It is shown this once',
    access: 'user',
    body: z.object({ name: filledText(LIMITS.name), scopes }),
    response: apiKey.extend({ key: z.string().describe('For the header x-auth-token') }),
  },
  'DELETE /api/keys/:id': { summary: 'Revoke an API key', access: 'user', response: done },
  'GET /api/webhooks': {
    summary: "The caller's webhooks",
    access: 'user',
    response: z.array(webhook),
  },
  'POST /api/webhooks': {
    summary: "Have the changes at the caller's properties posted to an address",
    access: 'user',
    body: webhookInput,
    response: webhook,
  },
  'PUT /api/webhooks/:id': {
    summary: 'Replace a webhook. A new address gets a new secret',
    access: 'user',
    body: webhookInput,
    response: webhook,
  },
  'DELETE /api/webhooks/:id': {
    summary: 'Delete a webhook with its log',
    access: 'user',
    response: done,
  },
  'GET /api/webhooks/:id/deliveries': {
    summary: "A webhook's last 100 deliveries, newest first",
    access: 'user',
    response: z.array(delivery),
  },
  'POST /api/webhooks/:id/test': {
    summary: 'Queue an event of the type `test`, and try again all that has not got through',
    access: 'user',
    response: done,
  },
} as const satisfies Routes;
