import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { factName } from './essentials.ts';
import { done, id, language, propertyName, text, visibility } from './fields.ts';
import { hostContact } from './guests.ts';
import type { Routes } from './route.ts';

const finding = z.object({
  known: z.array(z.string()).describe('Codes of the home or its stays, as the text has them'),
  guessed: z.array(z.string()).describe('What else looks like a code'),
});

const hostText = z.object({
  kind: z.enum(['faq', 'sharedFaq', 'fact', 'notice', 'extra', 'tour']),
  key: z.string().describe("Its id, or a fact's name"),
  title: z.string(),
  text: z.string(),
});
export type HostText = z.infer<typeof hostText>;
export type TextKind = HostText['kind'];

const FIXES = ['restrict', 'placeholder', 'blank'] as const;

const suspect = hostText
  .extend({
    ...finding.shape,
    _id: z.string().describe('Changes with the text'),
    visibility: visibility.describe('Who can read the code. With `stay`, it is only typed out'),
    properties: z.array(propertyName),
    fixes: z.array(z.enum(FIXES)),
  })
  .describe('One with no code overrides a shared FAQ that is for the stay only');
export type Suspect = z.infer<typeof suspect>;

const passage = z.object({ question: text(LIMITS.question), answer: text(LIMITS.answer) });

export const secretRoutes = {
  'GET /api/secrets': {
    summary: "The texts at the caller's properties that hold a door code, or seem to",
    access: 'user',
    query: z.object({ propertyId: id.optional() }),
    response: z.array(suspect),
  },
  'POST /api/secrets/:id/fix': {
    summary:
      'Keep such a text to the stay, put {{doorCode}} in place of its code, blank that, or take it off the list',
    access: 'user',
    body: z.object({ propertyId: id, fix: z.enum([...FIXES, 'dismiss']) }),
    response: done,
  },
  'POST /api/secrets/check': {
    summary: 'The codes in a text that is being written for these properties. Nothing is saved',
    access: 'user',
    repeatable: true,
    body: passage.extend({
      propertyIds: z.array(id).max(LIMITS.propertiesAtOnce),
      translations: z.partialRecord(language, passage).optional(),
      fact: factName.optional().describe('The essential whose value the answer is'),
    }),
    response: finding.extend({
      withPlaceholder: z.string().describe('The answer with {{doorCode}} for each known code'),
    }),
  },
  'GET /api/secrets/public/:propertyId': {
    summary: "All that a visitor of the host's website can be told",
    access: 'user',
    response: z.object({
      texts: z.array(hostText.extend({ suspect: suspect.nullable() })),
      hostContact: hostContact.nullable(),
    }),
  },
} as const satisfies Routes;
