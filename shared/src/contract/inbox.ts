import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { REPLY_PLACEHOLDERS } from '../rules/saved-replies.ts';
import { historyPage } from './chat.ts';
import { task } from './cleaning.ts';
import { note } from './collaboration.ts';
import {
  done,
  filledText,
  groupIds,
  id,
  language,
  pageNumber,
  propertyName,
  safeByDefault,
  text,
  time,
} from './fields.ts';
import { guestRequest } from './requests.ts';
import type { Routes } from './route.ts';
import { stay } from './stays.ts';
import { person } from './team.ts';

export const thread = z.object({
  _id: z.string(),
  property: propertyName,
  state: z
    .enum(['emergency', 'waiting', 'person', 'assistant'])
    .describe('The first two need a person. With `person`, the assistant is paused'),
  isUrgent: z.boolean().describe('`waiting`, and the guest cannot get in'),
  isInsisted: z.boolean().describe('The guest waits, and has called it urgent'),
  hasTrouble: z
    .boolean()
    .describe('The guest reported some, and nobody has resolved the thread since'),
  isVisitor: z.boolean().describe("Came through the host's website"),
  label: z.string().describe("The name on the guest's stay, or the label of their access code"),
  language: language.nullable().describe('The one in which the guest is answered'),
  isOtherLanguage: z.boolean().describe('The guest last wrote in none of our languages'),
  waitingSince: time.nullable(),
  alarmSince: time
    .nullable()
    .describe('The start of an emergency that was acknowledged, and not yet answered'),
  pausedUntil: time.nullable().describe('When the assistant resumes unless a person writes'),
  lastMessageAt: time,
  excerpt: z
    .string()
    .describe(
      'What made it urgent, or its emergencies with the newest first, or else the last thing that the guest or a person said',
    ),
  isUnread: z.boolean(),
  assignee: person.nullable(),
  position: z
    .number()
    .describe('Of its last message. Send it to /read, or as `seen`, once that is shown'),
});
export type InboxThread = z.infer<typeof thread>;

const inboxQuery = z.object({
  filter: z.enum(['all', 'waiting', 'unread', 'person', 'emergency', 'mine']).default('all'),
  propertyId: id.optional(),
  groupId: id.optional(),
  search: text(200).optional(),
  page: pageNumber,
});
export type InboxQuery = z.infer<typeof inboxQuery>;

const position = z.number().int().min(0).max(1e9);

const seen = position
  .optional()
  .describe('The `position` up to which the caller has read. What came later still needs a person');

const wording = z.object({ content: filledText(2 * LIMITS.answer), language });

export const inboxRoutes = {
  'GET /api/inbox': {
    summary:
      "Guests' conversations, 25 a page: emergencies, the urgent, those waiting, then the newest",
    access: 'user',
    query: inboxQuery,
    response: z.object({ threads: z.array(thread), hasMore: z.boolean() }),
  },
  'GET /api/inbox/counts': {
    summary: 'What waits for the caller',
    access: 'user',
    response: z.object({
      waiting: z.number(),
      unread: z.number().describe('Waiting conversations that the caller has not read'),
      emergencies: z.number(),
      urgent: z.number(),
      requests: z.number(),
      questions: z.number(),
    }),
  },
  'GET /api/inbox/events': {
    summary: "The event `changed`, on connecting and whenever the caller's inbox changes",
    access: 'user',
    response: 'text/event-stream',
  },
  'GET /api/inbox/:id': {
    summary: 'A conversation with its open requests and its newest messages, 30 for each page',
    access: 'user',
    query: z.object({ pages: z.coerce.number().int().min(1).max(100).default(1) }),
    response: thread.extend({
      ...historyPage.shape,
      email: z.string().nullable().describe('Where the guest asked to be told of replies'),
      isStaying: z.boolean().describe("The guest's stay is open, so they may know the door code"),
      hasAccess: z.boolean().describe('The guest can still open the chat'),
      signature: z.string().describe("The name that the guest sees on the caller's replies"),
      requests: z.array(guestRequest),
      decidedRequests: z.array(guestRequest),
      stay: stay.nullable(),
      team: z.array(person).describe('Those to whom it can be given'),
      notes: z.array(note),
      tasks: z.array(task),
      typing: z
        .array(z.object({ name: z.string(), until: time }))
        .describe('Colleagues who are replying'),
      placeholders: z
        .partialRecord(z.enum(REPLY_PLACEHOLDERS), z.string())
        .describe('For saved replies: only what this guest may know now'),
    }),
  },
  'POST /api/inbox/:id/read': {
    summary: 'Note how far the caller has read',
    access: 'user',
    repeatable: true,
    body: z.object({ position }),
    response: done,
  },
  'POST /api/inbox/:id/reply': {
    summary: `Write to the guest. The assistant pauses for ${LIMITS.takeoverMinutes} minutes. It never ends an emergency`,
    access: 'user',
    body: z.object({
      message: filledText(LIMITS.answer),
      clientMessageId: id.optional().describe('A repeat is stored once'),
      seen,
      translation: wording
        .nullish()
        .describe(
          "The machine's translation, as previewed. Null sends none. Left out, an engine makes one afterwards",
        ),
    }),
    response: done,
  },
  'POST /api/inbox/:id/translate': {
    summary:
      "Translate a draft for the guest, or one of the thread's messages for the caller. Nothing is saved",
    access: 'user',
    repeatable: true,
    body: z.union([
      z.object({ message: filledText(LIMITS.answer) }),
      z.object({ messageId: id, language }),
    ]),
    response: wording.extend({
      content: z.string(),
      isNeeded: z.boolean().describe('False if it is in that language already'),
    }),
  },
  'POST /api/inbox/:id/state': {
    summary:
      'Pause the assistant, let it resume, mark the conversation as dealt with, or acknowledge an emergency',
    access: 'user',
    body: z.object({ action: z.enum(['take-over', 'hand-back', 'resolve', 'acknowledge']), seen }),
    response: done.extend({ state: thread.shape.state }),
  },
  'DELETE /api/inbox/:id': {
    summary: 'Erase a conversation',
    access: 'user',
    response: done,
  },
} as const satisfies Routes;

const questionGroup = z.object({
  questions: z
    .array(
      z.object({
        _id: z.string(),
        threadId: z.string(),
        text: z.string(),
        property: propertyName,
        wasRatedDown: z.boolean(),
        time,
      }),
    )
    .describe('The most typical wording first'),
  guests: z.number().describe('How many guests asked'),
});
export type QuestionGroup = z.infer<typeof questionGroup>;

const questionIds = z.array(id).max(LIMITS.openQuestions).describe("Guests' messages");
const phrasings = z.array(filledText(LIMITS.question)).max(LIMITS.phrasings);

export const learningRoutes = {
  'GET /api/learning': {
    summary: `The newest ${LIMITS.openQuestions} unanswered questions, grouped by meaning, the most asked first`,
    access: 'user',
    response: z.array(questionGroup),
  },
  'POST /api/learning/answer': {
    summary: 'Save an FAQ for one property or many, and take these questions off the queue',
    access: 'user',
    body: z.object({
      questionIds,
      propertyIds: z.array(id).min(1).max(LIMITS.propertiesAtOnce),
      groupIds,
      question: filledText(LIMITS.question),
      answer: filledText(LIMITS.answer),
      visibility: safeByDefault,
      phrasings: phrasings.default([]),
      tellGuests: z.boolean().default(false).describe('Send it to the askers who may see it'),
    }),
    response: z.object({ told: z.number() }),
  },
  'POST /api/learning/attach': {
    summary: 'Add wordings to an FAQ as other phrasings, and take these questions off the queue',
    access: 'user',
    body: z.object({ questionIds, propertyId: id, faqId: id, phrasings: phrasings.min(1) }),
    response: done,
  },
  'POST /api/learning/dismiss': {
    summary: 'Take these questions off the queue',
    access: 'user',
    body: z.object({ questionIds }),
    response: done,
  },
} as const satisfies Routes;
