import { z } from 'zod';
import { LANGUAGES } from '../i18n/languages.ts';
import { LIMITS } from '../rules/limits.ts';
import { done, filledText, id, language, pageNumber, propertyName, text, time } from './fields.ts';
import type { Routes } from './route.ts';

export const engineName = z.enum(['deepl', 'libretranslate', 'model']);
export type EngineName = z.infer<typeof engineName>;

export const engineProblem = z.object({
  reason: z.enum(['down', 'slow', 'quota', 'key', 'pair', 'refused']),
  pair: z.array(z.string()).describe('With `pair`: from which language, or `auto`, and into which'),
  seenAt: time,
});
export type EngineProblem = z.infer<typeof engineProblem>;

const state = z
  .enum(['host', 'machine', 'stale', 'missing'])
  .describe('What guests get: the translation of the host or of a machine, or else the original');
export type TranslationState = z.infer<typeof state>;

const settings = z.object({
  languages: z.array(language).max(LANGUAGES.length).describe('Those to translate into'),
  includesStay: z
    .boolean()
    .describe('Texts for the stay go, masked, to DeepL, LibreTranslate and the sheet too'),
});
export type TranslationSettings = z.infer<typeof settings>;

const overview = z.object({
  settings: settings.describe("For the caller's own properties"),
  engine: engineName.nullable(),
  problems: z.array(engineProblem),
  isWorking: z.boolean().describe('The engine has texts of these properties to see to'),
  usage: z.object({ characters: z.number(), cap: z.number().nullable(), wasCapped: z.boolean() }),
  languages: z.array(
    z.object({
      language,
      texts: z.record(state, z.number()).describe('A text that several homes have counts once'),
      guests: z.number().describe('Conversations in it, of those that are kept'),
    }),
  ),
  otherGuests: z.number().describe('Conversations in none of these'),
});
export type TranslationOverview = z.infer<typeof overview>;

const translatedText = z.object({
  _id: z.string().describe('Changes with the original and with the translation'),
  kind: z.enum(['faq', 'fact', 'note', 'notice', 'extra', 'tour']),
  name: z.string().optional().describe("A fact's, or that of a note's detail"),
  properties: z.array(propertyName),
  language: language.nullable().describe("The original's. Null if it is none of ours"),
  parts: z.array(z.string()).describe("Such as an FAQ's question and its answer"),
  state,
  translation: z.array(z.string()).nullable(),
  hasStaleCorrection: z.boolean().describe("The host's own translation is of earlier words"),
  hindrance: z
    .enum(['secret', 'unusable'])
    .nullable()
    .describe('It is kept from the engine, or the engine did not give its masks back'),
  canEdit: z.boolean(),
});
export type TranslatedText = z.infer<typeof translatedText>;

const MAX_PARTS = 100;
const parts = z
  .array(filledText(2 * LIMITS.answer))
  .min(1)
  .max(MAX_PARTS);

export const translationRoutes = {
  'GET /api/translations': {
    summary:
      "For each language, how much of the caller's properties is translated, and how many guests use it",
    access: 'user',
    response: overview,
  },
  'PUT /api/translations/settings': {
    summary: "Choose what is translated at the caller's own properties",
    access: 'user',
    body: settings.partial(),
    response: done,
  },
  'POST /api/translations/retry': {
    summary: 'Have the engine try now all that is missing, also what it failed at',
    access: 'user',
    repeatable: true,
    response: done,
  },
  'GET /api/translations/texts': {
    summary: 'The texts with their translations into one language, 25 a page',
    access: 'user',
    query: z.object({
      language,
      state: state.optional(),
      propertyId: id.optional(),
      search: text(200).optional(),
      page: pageNumber,
    }),
    response: z.object({ texts: z.array(translatedText), total: z.number() }),
  },
  'PUT /api/translations/texts/:id': {
    summary:
      "Save the host's own translation, or drop it with null. 412 if the text or its translation has changed",
    access: 'user',
    body: z.object({ language, parts: parts.nullable() }),
    response: done,
  },
  'GET /api/translations/pending': {
    summary: "The texts that lack a translation, masked, for a translator on the caller's device",
    access: 'user',
    response: z.array(
      z.object({
        _id: z.string(),
        language: language.nullable(),
        parts: z.array(z.string()),
        targets: z.array(language),
      }),
    ),
  },
  'POST /api/translations/pending': {
    summary:
      "Save a machine's translations of those. One whose masks did not all come back is left out",
    access: 'user',
    body: z.object({
      translations: z
        .array(
          z.object({ _id: id, language, parts: z.array(text(2 * LIMITS.answer)).max(MAX_PARTS) }),
        )
        .max(LIMITS.translationsAtOnce),
    }),
    response: z.object({ saved: z.number() }),
  },
} as const satisfies Routes;
