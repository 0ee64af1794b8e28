import { z } from 'zod';
import { translationText } from './faqs.ts';
import { id, language, visibility } from './fields.ts';
import type { Routes } from './route.ts';

export const assistantRoutes = {
  'POST /api/assistant/translate': {
    summary: "Draft an FAQ's translation with the translation engine. Nothing is saved",
    access: 'user',
    repeatable: true,
    body: translationText.extend({ propertyId: id, language, visibility }),
    response: translationText,
  },
  'GET /api/assistant/usage': {
    summary: "The language model's settings, and its use on each of the last 30 days (UTC)",
    access: 'admin',
    response: z.object({
      model: z.string().nullable(),
      caps: z.object({ guest: z.number(), property: z.number() }),
      days: z.array(
        z.object({ day: z.string(), calls: z.number(), fallbacks: z.number(), tokens: z.number() }),
      ),
    }),
  },
  'POST /api/assistant/test': {
    summary: 'Send the language model one short prompt',
    access: 'admin',
    response: z.object({ problem: z.string().nullable(), milliseconds: z.number() }),
  },
} as const satisfies Routes;
