import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { READY_TEMPLATES, TEMPLATE_PLACEHOLDERS, unknownPlaceholder } from '../rules/templates.ts';
import {
  clock,
  done,
  filledText,
  groupIds,
  id,
  language,
  propertyName,
  stayEnd,
  text,
  time,
} from './fields.ts';
import type { Routes } from './route.ts';

const ready = z.enum(READY_TEMPLATES).nullable().describe("Null for one of the host's own");

const templateText = filledText(LIMITS.answer).refine(
  (written) => unknownPlaceholder(written) === undefined,
  `may hold only the placeholders ${TEMPLATE_PLACEHOLDERS.join(', ')}`,
);

const templateInput = z.object({
  name: text(LIMITS.name).default('').describe('For the team. A ready one needs none'),
  texts: z
    .partialRecord(language, templateText)
    .describe("In a language that is left out, a guest gets the ready text, or else the home's"),
  anchor: stayEnd,
  days: z
    .number()
    .int()
    .min(-LIMITS.templateDays)
    .max(LIMITS.templateDays)
    .describe('After the anchor'),
  at: clock.describe("On the property's clock"),
  propertyIds: z
    .array(id)
    .max(LIMITS.propertiesAtOnce)
    .nullable()
    .describe("Null for all the caller's own, also those that are added later"),
  groupIds,
  isOn: z.boolean(),
});
export type TemplateInput = z.infer<typeof templateInput>;

const usableTemplate = templateInput.refine(
  ({ anchor, days }) => anchor === 'checkIn' || days < LIMITS.daysAfterStay,
  {
    path: ['days'],
    error: `must be under ${LIMITS.daysAfterStay} after check-out, when the link ends`,
  },
);

const template = templateInput.extend({
  _id: z.string(),
  ready,
  readyTexts: z.partialRecord(language, z.string()),
});
export type Template = z.infer<typeof template>;

const timedMessage = z.object({
  templateId: z.string(),
  ready,
  name: z.string(),
  state: z
    .enum([
      'planned',
      'held',
      'skipped',
      'mailing',
      'mailed',
      'saved',
      'posted',
      'failed',
      'handled',
    ])
    .describe(
      'From `mailing` on, it is in the conversation. `saved` went to the outbox for lack of a mail server, `posted` had no address to go to, and the host has passed on one that is `handled`. `held` asks for a review, and waits for trouble to be resolved',
    ),
  time: time.describe('When it was posted, or is or was due'),
  text: z.string().describe('As it is mailed, with the link'),
  problem: z.string().nullable().describe("The mail server's last refusal"),
});
export type TimedMessage = z.infer<typeof timedMessage>;

const unsentMessage = timedMessage.extend({
  stayId: z.string(),
  guestName: z.string(),
  guestPhone: z.string(),
  checkIn: z.string(),
  checkOut: z.string(),
  property: propertyName,
});
export type UnsentMessage = z.infer<typeof unsentMessage>;

export const timedMessageRoutes = {
  'GET /api/templates': {
    summary: "The timed messages for the stays at the caller's own properties",
    access: 'user',
    response: z.array(template),
  },
  'POST /api/templates': {
    summary: 'Add a timed message. Stays at which its time has passed do not get it',
    access: 'user',
    body: usableTemplate,
    response: template,
  },
  'PUT /api/templates/:id': {
    summary: 'Replace a timed message',
    access: 'user',
    body: usableTemplate,
    response: template,
  },
  'DELETE /api/templates/:id': {
    summary: 'Delete a timed message. A ready one goes back to how it came',
    access: 'user',
    response: done,
  },
  'GET /api/stays/:id/messages': {
    summary: "A stay's timed messages, past and planned",
    access: 'user',
    response: z.array(timedMessage),
  },
  'POST /api/stays/:id/messages': {
    summary:
      'Have a message that did not reach the guest mailed again, or note that it was passed on',
    access: 'user',
    body: z.object({ templateId: id, action: z.enum(['retry', 'handled']) }),
    response: done,
  },
  'GET /api/stays/unsent': {
    summary: 'The current message of each stay whose guest we could not reach, for sending by hand',
    access: 'user',
    response: z.array(unsentMessage),
  },
} as const satisfies Routes;
