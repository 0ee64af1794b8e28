import { z } from 'zod';
import { done, time } from './fields.ts';
import type { Routes } from './route.ts';
import { engineName, engineProblem } from './translations.ts';

const assistantMode = z.enum(['loading', 'semantic', 'keyword']);
export type AssistantMode = z.infer<typeof assistantMode>;

const modelStatus = z.object({
  state: z.enum(['off', 'loading', 'ready', 'failed']),
  progress: z.number().describe('The downloaded share, 0 to 1'),
  problem: z.string().nullable(),
});
export type ModelStatus = z.infer<typeof modelStatus>;

const clockJump = z.object({ from: time, to: time });
export type ClockJump = z.infer<typeof clockJump>;

const clock = z.object({
  now: time,
  jump: clockJump.nullable().describe('While there is one, nothing is deleted for its age'),
});

const status = z.object({
  clock,
  database: z.enum(['sqlite', 'postgres']),
  mail: z.object({ kind: z.enum(['smtp', 'outbox']), problem: z.string().nullable() }),
  models: z.object({ embedder: modelStatus, reader: modelStatus }),
  translation: z.object({
    engine: engineName.nullable(),
    problems: z.array(engineProblem.extend({ message: z.string() })),
    characters: z.number().describe('Sent today (UTC), for all accounts'),
    cap: z.number().nullable().describe('For one account and day'),
    cappedAccounts: z.number(),
  }),
  jobs: z.object({ overdue: z.number(), retrying: z.number(), givenUp: z.number() }),
  backups: z.object({
    kept: z.number().describe('0 where daily backups are off'),
    folder: z.string(),
    lastAt: time.nullable(),
    nextAt: time.nullable(),
    problem: z.string().nullable(),
  }),
});
export type Status = z.infer<typeof status>;

export const systemRoutes = {
  'GET /api/health': {
    summary: 'Whether the server is up, and how the assistant ranks',
    access: 'public',
    response: z.object({ status: z.literal('ok'), assistant: assistantMode }),
  },
  'GET /api/ready': {
    summary: 'Whether this instance can serve: 503 while its database is away, frozen or full',
    access: 'public',
    response: z.object({ status: z.literal('ready') }),
  },
  'GET /api/metrics': {
    summary: 'Prometheus metrics, with METRICS_TOKEN as the bearer token',
    access: 'public',
    response: 'text/plain; version=0.0.4; charset=utf-8',
  },
  'GET /api/status': {
    summary: 'The state of mail, the models, translation, jobs and backups',
    access: 'admin',
    response: status,
  },
  'GET /api/clock': {
    summary: "The server's time, and a jump in it that waits to be confirmed",
    access: 'admin',
    response: clock,
  },
  'POST /api/clock/confirm': {
    summary: "Take the server's time as right, so that deletion by age goes on",
    access: 'admin',
    response: done,
  },
  'GET /api/address': {
    summary: "The caller's address as the limits on guessing see it, for checking TRUST_PROXY",
    access: 'public',
    response: z.object({ address: z.string() }),
  },
  'GET /api/installation': {
    summary: 'What the sign-up screens and the console need to know about this installation',
    access: 'public',
    response: z.object({
      registration: z.enum(['open', 'pin']),
      mail: z.enum(['smtp', 'outbox']),
      assistant: assistantMode,
      languageModel: z.boolean(),
      translationEngine: engineName.nullable(),
      retentionDays: z.number().describe('How long messages are kept. 0 means for good'),
      modelProgress: z.number().describe("The downloaded share of the assistant's model, 0 to 1"),
    }),
  },
  'GET /api/openapi.json': {
    summary: 'This contract as OpenAPI 3.1',
    access: 'public',
    response: z.record(z.string(), z.unknown()),
  },
} as const satisfies Routes;
