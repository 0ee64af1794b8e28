import { z } from 'zod';
import { DETAIL_NAMES } from '../rules/details.ts';
import { FACT_NAMES } from '../rules/facts.ts';
import { LIMITS } from '../rules/limits.ts';
import { detailsInput } from './details.ts';
import { factValues } from './essentials.ts';
import { faqContent } from './faqs.ts';
import { id, teamLanguage } from './fields.ts';
import { propertyInput } from './properties.ts';
import type { Routes } from './route.ts';
import { calendarUrl, stayDetails } from './stays.ts';

const wording = z.object({
  language: teamLanguage.optional().describe("Of warnings and errors; the account's by default"),
});
const warnings = z.array(z.string());

const proposedFaq = faqContent.omit({ photoIds: true }).extend({
  isDuplicate: z.boolean().describe('The property, or an earlier row, has this question'),
});
export type ProposedFaq = z.infer<typeof proposedFaq>;

export const importedProperty = propertyInput.extend({
  _id: id
    .nullish()
    .describe(
      'The property to update. Null adds one. Left out, one of the same name and location is updated',
    ),
  facts: z.object(factValues).partial().default({}),
  details: detailsInput.default({}),
  calendarUrls: z.array(calendarUrl).max(LIMITS.calendarsPerProperty).default([]),
});
export type ImportedProperty = z.infer<typeof importedProperty>;

/** Of a property's own fields, those that a sheet can set. */
export const SHEET_FIELDS = [
  'name',
  'propertyType',
  'location',
  'country',
  'timeZone',
  'language',
  'contactName',
  'contactPhone',
] as const;

const proposedProperty = importedProperty.extend({
  changes: z
    .array(
      z.object({
        field: z.enum([...SHEET_FIELDS, ...FACT_NAMES, ...DETAIL_NAMES, 'calendar']),
        from: z.string(),
        to: z.string(),
      }),
    )
    .describe('To the property with this _id'),
});
export type ProposedProperty = z.infer<typeof proposedProperty>;

export const importedStay = stayDetails.extend({
  propertyId: id,
  _id: id
    .nullish()
    .describe(
      'The stay to update. Without it one is added, unless one has this booking code or these dates',
    ),
});
export type ImportedStay = z.infer<typeof importedStay>;

const proposedStay = importedStay.extend({
  propertyName: z.string(),
  changes: z
    .array(z.object({ field: stayDetails.keyof(), from: z.string(), to: z.string() }))
    .describe('To the stay with this _id'),
});
export type ProposedStay = z.infer<typeof proposedStay>;

export const importRoutes = {
  'POST /api/faq/import/preview': {
    summary: 'Cut a CSV, XLSX, text, Markdown, HTML, DOCX or PDF file into FAQs. Nothing is saved',
    access: 'user',
    repeatable: true,
    upload: true,
    query: wording.extend({
      propertyId: z.string().max(200).optional().describe('To flag its FAQs as duplicates'),
      shared: z.stringbool().optional().describe("To flag the caller's shared FAQs instead"),
    }),
    response: z.object({ questions: z.array(proposedFaq), warnings }),
  },
  'GET /api/faq/:propertyId/export': {
    summary: "A property's FAQs as a file that imports back unchanged, photos aside",
    access: 'user',
    query: z.object({ format: z.enum(['csv', 'xlsx']).default('csv') }),
    response: 'application/octet-stream',
  },
  'GET /api/translations/export': {
    summary:
      'A sheet of the texts that lack a translation, masked, with a column for each language',
    access: 'user',
    query: z.object({ format: z.enum(['csv', 'xlsx']).default('csv') }),
    response: 'application/octet-stream',
  },
  'POST /api/translations/import': {
    summary:
      "Save the translations in such a sheet. It replaces none that is the host's and current",
    access: 'user',
    upload: true,
    query: wording.extend({
      by: z.enum(['host', 'machine']).default('machine').describe("Guests are told of a machine's"),
    }),
    response: z.object({ saved: z.number(), warnings }),
  },
  'POST /api/property/import/preview': {
    summary: 'Read properties from a CSV or XLSX sheet. Nothing is saved',
    access: 'user',
    repeatable: true,
    upload: true,
    query: wording,
    response: z.object({ properties: z.array(proposedProperty), warnings }),
  },
  'POST /api/property/import': {
    summary:
      'Add or update properties, with their essentials and calendar links: all, or none. A blank value erases nothing',
    access: 'user',
    body: z.object({ properties: z.array(importedProperty).min(1).max(LIMITS.propertiesAtOnce) }),
    response: z.object({ propertyIds: z.array(z.string()) }),
  },
  'POST /api/stays/import/preview': {
    summary: 'Read stays from a CSV or XLSX sheet. Nothing is saved',
    access: 'user',
    repeatable: true,
    upload: true,
    query: wording.extend({
      propertyId: id.optional().describe('The home for a sheet that has no property column'),
    }),
    response: z.object({ stays: z.array(proposedStay), warnings }),
  },
  'POST /api/stays/import': {
    summary: 'Add or update stays: all, or none. A blank value erases nothing',
    access: 'user',
    body: z.object({ stays: z.array(importedStay).min(1).max(LIMITS.staysAtOnce) }),
    response: z.object({ added: z.number(), updated: z.number() }),
  },
} as const satisfies Routes;
