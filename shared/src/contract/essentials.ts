import { z } from 'zod';
import { EMERGENCY_NUMBER_SHAPE, SERVICES } from '../rules/emergency-numbers.ts';
import { FACT_NAMES } from '../rules/facts.ts';
import { LIMITS } from '../rules/limits.ts';
import { detailName, details, detailsInput } from './details.ts';
import {
  country,
  date,
  done,
  filledText,
  id,
  language,
  machineOriginal,
  safeByDefault,
  text,
  time,
  timeZone,
  visibility,
} from './fields.ts';
import { section } from './guest-page.ts';
import type { Routes } from './route.ts';

export const factName = z.enum(FACT_NAMES);

const clockOrEmpty = text(5).regex(/^(([01]\d|2[0-3]):[0-5]\d)?$/, 'must be a time such as 15:00');
const line = text(LIMITS.name).regex(/^.*$/, 'must be one line');

export const factValues = {
  address: text(LIMITS.location),
  checkIn: clockOrEmpty,
  checkOut: clockOrEmpty,
  wifiName: line,
  wifiPassword: line,
  access: text(LIMITS.fact),
  doorCode: line,
  parking: text(LIMITS.fact),
  contact: text(LIMITS.fact),
  directions: text(LIMITS.fact),
  departure: text(LIMITS.fact).describe('What to do before leaving, one thing on each line'),
};

const factInput = (value: z.ZodString) => z.object({ value, visibility: safeByDefault }).optional();

const opensHoursBefore = z
  .number()
  .int()
  .min(0)
  .max(LIMITS.opensHoursBefore)
  .describe("How long before check-in a stay's answers open");
const platformSafe = z
  .boolean()
  .describe('Hides sign-up prompts, outside booking links and the messaging link');

const wifiHidden = z.boolean().describe('The network does not announce its name');
const emergencyNumbers = z
  .partialRecord(z.enum(SERVICES), text(20).regex(EMERGENCY_NUMBER_SHAPE, 'must be a phone number'))
  .describe("The host's own. A service that is left out has the country's number");

const essentials = z.object({
  facts: z.partialRecord(factName, z.object({ value: z.string(), visibility })),
  details,
  country: z.string().nullable(),
  timeZone: z.string().nullable(),
  opensHoursBefore,
  platformSafe,
  wifiHidden,
  emergencyNumbers,
});
export type Essentials = z.infer<typeof essentials>;

const essentialsInput = z
  .object({
    facts: z.object(
      Object.fromEntries(FACT_NAMES.map((name) => [name, factInput(factValues[name])])) as Record<
        z.infer<typeof factName>,
        ReturnType<typeof factInput>
      >,
    ),
    details: detailsInput,
    country: country.nullable(),
    timeZone,
    opensHoursBefore,
    platformSafe,
    wifiHidden,
    emergencyNumbers,
  })
  .partial()
  .describe(
    'What is left out keeps its value, and an empty fact is removed. A door code is always `stay`',
  );
export type EssentialsInput = z.infer<typeof essentialsInput>;

const noticeInput = z.object({
  text: filledText(LIMITS.question),
  visibility,
  from: date,
  until: date.describe('The last day on which it shows, at the property'),
});
const notice = noticeInput.extend({ _id: z.string() });
export type Notice = z.infer<typeof notice>;

const guide = z.object({
  facts: z.array(
    z.object({ name: factName, value: z.string(), visibility, original: machineOriginal }),
  ),
  details: z.array(
    z.object({
      name: detailName,
      group: z.string().optional().describe('The heading of an amenity'),
      label: z.string(),
      text: z.string().describe('The sentence that tells it'),
      isMissing: z.boolean().describe('The host says that there is no such amenity'),
      note: z.object({ text: z.string(), visibility, original: machineOriginal }).optional(),
    }),
  ),
  faqs: z.array(
    z.object({
      _id: z.string(),
      question: z.string(),
      answer: z.string(),
      visibility,
      photoIds: z.array(z.string()),
      section,
      note: z
        .string()
        .optional()
        .describe("That the stay's own time holds, and not the one in the answer"),
      original: machineOriginal,
    }),
  ),
  notices: z.array(
    z.object({ text: z.string(), visibility, endsAt: time, original: machineOriginal }),
  ),
  wifi: z
    .object({ isHidden: z.boolean(), isOpen: z.boolean().describe('It has no password') })
    .optional()
    .describe("Left out where the network's name is"),
  accessEndsAt: time.nullable().describe('A kept copy must not be shown after this'),
  stayEndsAt: time.nullable().describe('Nor its `stay` parts after this'),
});
export type Guide = z.infer<typeof guide>;

export const essentialRoutes = {
  'GET /api/essentials/:propertyId': {
    summary: "A property's essentials",
    access: 'user',
    response: essentials,
  },
  'PUT /api/essentials/:propertyId': {
    summary: "Change a property's essentials",
    access: 'user',
    body: essentialsInput,
    response: essentials,
  },
  'POST /api/essentials/details': {
    summary: 'Set amenities and house rules at many properties: at all of them, or none',
    access: 'user',
    body: z.object({
      propertyIds: z.array(id).min(1).max(LIMITS.propertiesAtOnce),
      details: detailsInput,
    }),
    response: done,
  },
  'GET /api/notices/:propertyId': {
    summary: "A property's notices that have not ended",
    access: 'user',
    response: z.array(notice),
  },
  'POST /api/notices': {
    summary: 'Post a dated notice',
    access: 'user',
    body: noticeInput
      .extend({ propertyId: id, visibility: safeByDefault })
      .refine(({ from, until }) => from <= until, {
        path: ['until'],
        error: 'must not be before from',
      }),
    response: notice,
  },
  'DELETE /api/notices/:id': {
    summary: 'Take a notice down',
    access: 'user',
    response: done,
  },
  'GET /ai/guide': {
    summary: 'The essentials, FAQs and notices that the caller may see now',
    access: 'chat',
    query: z.object({ threadId: id, language: language.optional() }),
    response: guide,
  },
} as const satisfies Routes;
