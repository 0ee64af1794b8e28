import { z } from 'zod';
import type { Routes } from './route.ts';

const assistantMode = z.enum(['loading', 'semantic', 'keyword']);
export type AssistantMode = z.infer<typeof assistantMode>;

export const systemRoutes = {
  'GET /api/health': {
    summary: 'Whether the server is up, and how the assistant ranks',
    access: 'public',
    response: z.object({ status: z.literal('ok'), assistant: assistantMode }),
  },
  'GET /api/installation': {
    summary: 'What the sign-up screens and the console need to know about this installation',
    access: 'public',
    response: z.object({
      registration: z.enum(['open', 'pin']),
      mail: z.enum(['smtp', 'outbox']),
      assistant: assistantMode,
      languageModel: z.boolean(),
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
