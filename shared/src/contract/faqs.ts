import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { filledText, id, language, visibility } from './fields.ts';
import type { Routes } from './route.ts';

export const translationText = z.object({
  question: filledText(LIMITS.question),
  answer: filledText(LIMITS.answer),
});
const stale = z
  .boolean()
  .describe('The original changed after this was written, so guests do not get it');

const faq = z.object({
  _id: z.string(),
  question: z.string(),
  answer: z.string(),
  visibility,
  phrasings: z.array(z.string()).describe('Other ways to ask the question'),
  translations: z.partialRecord(language, translationText.extend({ stale })),
});
export type Faq = z.infer<typeof faq>;

const faqInput = z
  .object({
    _id: id.optional(),
    question: filledText(LIMITS.question).optional(),
    answer: filledText(LIMITS.answer).optional(),
    visibility: visibility.optional(),
    phrasings: z.array(filledText(LIMITS.question)).max(LIMITS.phrasings).optional(),
    translations: z
      .partialRecord(language, translationText.extend({ stale: stale.optional() }))
      .optional(),
  })
  .refine((item) => item._id || (item.question && item.answer), 'question and answer are required')
  .describe('Matched by _id, else by its question. Fields left out keep their values');
export type FaqInput = z.infer<typeof faqInput>;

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
} as const satisfies Routes;
