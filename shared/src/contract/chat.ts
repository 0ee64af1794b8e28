import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import {
  done,
  email,
  emergencyCall,
  filledText,
  id,
  language,
  pageNumber,
  time,
  visibility,
} from './fields.ts';
import { offer } from './requests.ts';
import type { Routes } from './route.ts';

export const outcome = z.enum([
  'answer',
  'suggest',
  'unknown',
  'host',
  'emergency',
  'tour',
  'smalltalk',
]);
export type Outcome = z.infer<typeof outcome>;

const source = z.object({ _id: z.string(), question: z.string() });
export type Source = z.infer<typeof source>;

export const originalNotices = z
  .array(z.string().nullable())
  .describe("For each of `notices`: the host's own words, if a machine translated them");

const message = z.object({
  id: z.string(),
  type: z.enum(['user', 'ai', 'host', 'system', 'error', 'tour']),
  content: z.string(),
  timestamp: time,
  language,
  isOtherLanguage: z
    .boolean()
    .optional()
    .describe('It is in none of our languages, whatever `language` says'),
  outcome: outcome.optional(),
  sources: z.array(source).optional(),
  tourData: z.string().optional().describe('JSON with the `keywords` to look tours up by'),
  clientMessageId: z.string().optional(),
  note: z
    .string()
    .optional()
    .describe(
      "Says, in the guest's language, which other language the answer is in, or when the way in is told",
    ),
  confidence: z.number().optional().describe("In a host's preview: how sure the match was, 0 to 1"),
  original: z
    .object({ content: z.string(), language })
    .optional()
    .describe('The words as written, where they were translated or a language model phrased them'),
  isMachineTranslated: z.boolean().optional(),
  translation: z
    .object({ content: z.string(), language })
    .optional()
    .describe("In the inbox, on a person's reply: what the guest reads"),
  sender: z.string().optional().describe('The person who wrote or decided this'),
  offer: offer.optional().describe('An extra that fits the question'),
  photoIds: z.array(z.string()).optional(),
  guestPhotoId: z.string().optional().describe('A photo that the guest sent'),
  isTimed: z.boolean().optional().describe("One of the host's timed messages"),
  notices: z.array(z.string()).optional().describe("The host's current notices on this subject"),
  originalNotices: originalNotices.optional(),
  needsPin: z.boolean().optional().describe("A stay's PIN would unlock what was asked for"),
  needsForm: z.boolean().optional().describe('It waits for the form before arrival'),
  alert: z
    .enum(['routine', 'urgent', 'emergency'])
    .optional()
    .describe("On a reply: how the guest's message was put before a person"),
  postscript: z
    .string()
    .optional()
    .describe('The end of `content`: what the reply leaves open, and whether the host was alerted'),
  suggestions: z.array(source).optional().describe('For a question that the answer leaves open'),
  asksIfWorked: z.boolean().optional().describe('The answer gives steps against a fault'),
  offersCall: z.boolean().optional().describe('The guest may want to ring the host'),
  emergencyCalls: z.array(emergencyCall).optional(),
  emergencyNumbers: z.array(z.string()).optional().describe('The numbers of `emergencyCalls`'),
  helpful: z.boolean().optional().describe("The guest's rating of an answer"),
});
export type Message = z.infer<typeof message>;

export const historyPage = z.object({ messages: z.array(message), hasMore: z.boolean() });
export type HistoryPage = z.infer<typeof historyPage>;

const run = z.object({ run_id: z.string(), thread_id: z.string() });
export type Run = z.infer<typeof run>;

const runResult = run.extend({
  status: z.enum(['in_progress', 'completed', 'failed']),
  response: z.string(),
  outcome,
  escalated: z.boolean().describe('The message was put before a person, perhaps beside an answer'),
  sources: z.array(source).describe('What was answered from, or the suggestions; best first'),
  tour_request: z.boolean(),
  tour_keywords: z.array(z.string()),
  tools: z.array(
    z.object({ type: z.literal('tour'), data: z.object({ keywords: z.array(z.string()) }) }),
  ),
  messages: z.array(message).describe('The question and its reply, as the history shows them'),
});
export type RunResult = z.infer<typeof runResult>;

/** Older clients send an absent property as the text "null", or empty. */
const ownProperty = z
  .string()
  .max(200)
  .nullish()
  .transform((value) => (value && !/^(null|undefined)$|\0/.test(value) ? value : undefined))
  .describe("Optional for a guest, and must be the guest's own");

const chatInput = z.object({
  thread_id: id,
  propertyId: ownProperty,
  message: filledText(LIMITS.message),
  language: language.optional().describe("The interface's; used when the message's is unclear"),
  clientMessageId: id.optional().describe('A repeat is stored once and returns the same run'),
  faqId: id.optional().describe('A suggestion that the guest tapped'),
  askHost: z.boolean().optional().describe('Pass the message to the host without answering it'),
});
export type ChatInput = z.input<typeof chatInput>;

export const chatRoutes = {
  'GET /ai/start': {
    summary: "Resume the caller's thread on a property, or make it. A stay's guests share one",
    access: 'chat',
    query: z.object({
      propertyId: ownProperty,
      previewAs: visibility.optional().describe('For hosts: whose knowledge to answer from'),
    }),
    response: z.object({ thread_id: z.string() }),
  },
  'POST /ai/chat': {
    summary:
      'Send a message. With Accept: text/event-stream, the events run, delta, replace and done carry the reply',
    access: 'chat',
    body: chatInput,
    response: run,
  },
  'POST /ai/check': {
    summary: "A run's reply",
    access: 'chat',
    repeatable: true,
    body: z.object({ thread_id: id, run_id: id, propertyId: ownProperty }),
    response: runResult,
  },
  'GET /ai/conversation/history': {
    summary: 'Page 1 has the newest 30 messages, oldest first within a page',
    access: 'chat',
    query: z.object({ threadId: id, propertyId: ownProperty, page: pageNumber }),
    response: historyPage,
  },
  'POST /ai/conversation/save': {
    summary: 'Acknowledge an exchange. The server has stored it already, so nothing is written',
    access: 'chat',
    repeatable: true,
    body: z.object({ threadId: id, propertyId: ownProperty }),
    response: done,
  },
  'GET /ai/events': {
    summary: 'The event `changed`, on connecting and whenever the thread changes',
    access: 'chat',
    query: z.object({ threadId: id }),
    response: 'text/event-stream',
  },
  'POST /ai/rate': {
    summary: "Rate an answer. A thumbs-down puts its question in the host's queue",
    access: 'chat',
    body: z.object({ thread_id: id, messageId: id, helpful: z.boolean() }),
    response: done,
  },
  'POST /ai/conversation/email': {
    summary: "Leave an address for the host's replies, or take it back with null",
    access: 'chat',
    body: z.object({ thread_id: id, email: email.nullable() }),
    response: done,
  },
  'POST /ai/conversation/photos': {
    summary: 'Send a photo, which goes to the host. It is encoded anew, without its metadata',
    access: 'chat',
    upload: true,
    query: z.object({ threadId: id, language: language.optional() }),
    response: z.object({ _id: z.string() }),
  },
  'GET /ai/conversation/photos/:id': {
    summary: "A guest's photo, for those who may read its conversation",
    access: 'chat',
    response: 'image/webp',
  },
  'POST /ai/conversation/erase': {
    summary: "Erase the caller's thread, and a stay's for all its guests",
    access: 'chat',
    body: z.object({ thread_id: id }),
    response: done,
  },
} as const satisfies Routes;

export type EmergencyCall = z.infer<typeof emergencyCall>;
