import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { STARTER_TOPICS } from '../rules/starter-topics.ts';
import {
  done,
  filledText,
  groupIds,
  id,
  language,
  safeByDefault,
  time,
  visibility,
} from './fields.ts';
import type { Routes } from './route.ts';

export const translationText = z.object({
  question: filledText(LIMITS.question),
  answer: filledText(LIMITS.answer),
});
const stale = z
  .boolean()
  .describe('The original changed after this was written, so guests do not get it');

export const faqContent = z.object({
  question: z.string(),
  answer: z.string(),
  visibility,
  phrasings: z.array(z.string()).describe('Other ways to ask the question'),
  translations: z.partialRecord(language, translationText.extend({ stale })),
  photoIds: z.array(z.string()),
});
export type FaqContent = z.infer<typeof faqContent>;

const faq = faqContent.extend({
  _id: z.string(),
  shared: z
    .boolean()
    .describe("One of the owner's shared FAQs. Changing it here overrides it here only"),
  overridden: z.boolean(),
});
export type Faq = z.infer<typeof faq>;

const faqFields = z.object({
  _id: id.optional(),
  question: filledText(LIMITS.question).optional(),
  answer: filledText(LIMITS.answer).optional(),
  visibility: safeByDefault,
  phrasings: z.array(filledText(LIMITS.question)).max(LIMITS.phrasings).optional(),
  translations: z
    .partialRecord(language, translationText.extend({ stale: stale.optional() }))
    .optional(),
  photoIds: z.array(id).max(LIMITS.faqPhotos).optional(),
});

const faqInput = faqFields
  .refine((item) => item._id || (item.question && item.answer), 'question and answer are required')
  .describe('Matched by _id, else by its question. Fields left out keep their values');
export type FaqInput = z.infer<typeof faqInput>;

const sharedFaq = faqContent.extend({
  _id: z.string(),
  propertyIds: z.array(z.string()),
  groupIds: z.array(z.string()),
  overriddenAt: z.array(z.string()).describe('The properties that answer in their own way'),
  updatedAt: time,
});
export type SharedFaq = z.infer<typeof sharedFaq>;

const sharedFaqInput = faqFields.omit({ _id: true }).extend({
  ...translationText.shape,
  propertyIds: z.array(id).max(LIMITS.propertiesAtOnce),
  groupIds,
  updatedAt: id.optional().describe('As last read. If it has changed since, the save is refused'),
});

const faqRevision = z.object({
  _id: z.string(),
  faqId: z.string(),
  before: faqContent,
  wasDeleted: z.boolean(),
  wasOnlyMoved: z
    .boolean()
    .describe('Only its properties changed, so restoring leaves its words alone'),
  wasAt: z
    .array(z.string())
    .describe('The properties that a shared FAQ left, or whose override changed'),
  wasNotAt: z.array(z.string()).describe('The properties that it came to'),
  editor: z.string(),
  createdAt: time,
});
export type FaqRevision = z.infer<typeof faqRevision>;

export const faqRoutes = {
  'GET /api/faq/:propertyId': {
    summary: "A property's FAQs in the host's order. ETag holds the list's version",
    access: 'user',
    response: z.array(faq),
  },
  'POST /api/faq': {
    summary: 'Replace the whole list. With If-Match, a stale version is refused',
    access: 'user',
    body: z.object({
      propertyId: id,
      questions: z
        .array(faqInput)
        .max(LIMITS.faqsPerProperty, `must have at most ${LIMITS.faqsPerProperty} items`),
    }),
    response: z.array(faq),
  },
  'GET /api/faq/history': {
    summary:
      "Earlier versions of a property's FAQs, or without one, of the caller's shared FAQs; newest first",
    access: 'user',
    query: z.object({ propertyId: id.optional() }),
    response: z.array(faqRevision),
  },
  'POST /api/faq/restore': {
    summary: 'Put an FAQ back as it was before a change: its id, words, place and overrides',
    access: 'user',
    body: z.object({
      propertyId: id.optional().describe("Left out for the history of the caller's shared FAQs"),
      faqId: id,
      revisionId: id.optional().describe("By default, the FAQ's newest"),
    }),
    response: z.object({
      isNarrowed: z.boolean().describe('It holds a door code, so it came back for the stay only'),
      propertyCount: z.number().describe('How many properties have it now'),
    }),
  },
  'GET /api/faq/:propertyId/gaps': {
    summary: 'The usual topics that no FAQ or essential of the property speaks of',
    access: 'user',
    response: z.array(z.enum(STARTER_TOPICS)),
  },
  'POST /api/faq/photos': {
    summary: 'Upload a photo for an FAQ. One that no FAQ takes up is deleted after a day',
    access: 'user',
    upload: true,
    response: z.object({ _id: z.string() }),
  },
  'GET /ai/photos/:id': {
    summary: "An FAQ's photo, for a caller who may see that FAQ",
    access: 'chat',
    query: z.object({ propertyId: id.optional().describe('For a host') }),
    response: 'image/webp',
  },
  'GET /api/shared-faqs': {
    summary: "The caller's shared FAQs",
    access: 'user',
    response: z.array(sharedFaq),
  },
  'POST /api/shared-faqs': {
    summary: "Add one FAQ to many of the caller's own properties",
    access: 'user',
    body: sharedFaqInput,
    response: sharedFaq,
  },
  'POST /api/shared-faqs/import': {
    summary: 'Add many shared FAQs at the same properties: all, or none',
    access: 'user',
    body: sharedFaqInput.pick({ propertyIds: true, groupIds: true }).extend({
      questions: z
        .array(faqInput)
        .min(1)
        .max(LIMITS.sharedFaqsAtOnce, `must have at most ${LIMITS.sharedFaqsAtOnce} items`),
    }),
    response: done,
  },
  'PUT /api/shared-faqs/:id': {
    summary: 'Change a shared FAQ, and where it shows. Overrides stay where it does',
    access: 'user',
    body: sharedFaqInput,
    response: sharedFaq,
  },
  'DELETE /api/shared-faqs/:id': {
    summary: 'Delete a shared FAQ everywhere, overrides included',
    access: 'user',
    response: done,
  },
  'POST /api/shared-faqs/:id/follow': {
    summary: "Drop a property's override, so that it follows the shared FAQ again",
    access: 'user',
    body: z.object({ propertyId: id }),
    response: done,
  },
} as const satisfies Routes;
