import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { country, done, filledText, language, text, time, timeZone } from './fields.ts';
import type { Routes } from './route.ts';

export const propertyInput = z
  .object({
    name: filledText(LIMITS.name),
    propertyType: filledText(LIMITS.name),
    location: filledText(LIMITS.location),
    language: language.optional().describe('The language that the FAQs are written in'),
    country: country.nullish(),
    timeZone: timeZone.nullish(),
    contactName: text(LIMITS.name).optional().describe("Empty for the owner's name"),
    contactPhone: text(LIMITS.phone).optional().describe("Empty for the owner's phone"),
    contactPublic: z.boolean().optional().describe('Show the contact to website visitors'),
  })
  .describe('On update, optional fields that are left out keep their values');
export type PropertyInput = z.infer<typeof propertyInput>;

const property = z.object({
  _id: z.string(),
  name: z.string(),
  propertyType: z.string(),
  location: z.string(),
  language,
  country: z.string().nullable(),
  timeZone: z.string().nullable(),
  contactName: z.string(),
  contactPhone: z.string(),
  contactPublic: z.boolean(),
  createdAt: time,
  faqCount: z.number(),
  activeCodeCount: z.number(),
  owner: z.object({
    _id: z.string(),
    username: z.string(),
    fullName: z.string(),
    phone: z.string(),
  }),
  managers: z.array(
    z.object({ _id: z.string(), username: z.string(), fullName: z.string(), email: z.string() }),
  ),
});
export type Property = z.infer<typeof property>;

export const propertyRoutes = {
  'GET /api/property/user/current': {
    summary: 'The properties that the caller owns and manages',
    access: 'user',
    response: z.object({ owned: z.array(property), managed: z.array(property) }),
  },
  'GET /api/phone': {
    summary: 'A phone number as the guests of a property in this country would dial it',
    access: 'user',
    query: z.object({ number: text(LIMITS.phone), country: country.optional() }),
    response: z.object({
      dialled: z.string().nullable().describe('In E.164 form; null if they could not'),
    }),
  },
  'GET /api/property/:id': {
    summary: 'One property',
    access: 'user',
    response: property,
  },
  'POST /api/property': {
    summary: 'Add a property',
    access: 'user',
    body: propertyInput,
    response: property,
  },
  'PUT /api/property/:id': {
    summary: 'Edit a property (owner)',
    access: 'user',
    body: propertyInput,
    response: property,
  },
  'POST /api/property/:id/duplicate': {
    summary:
      'Copy a property with its FAQs, essentials, tours and extras, but not the way in (owner)',
    access: 'user',
    body: propertyInput.pick({ name: true, location: true }),
    response: property,
  },
  'DELETE /api/property/:id': {
    summary: 'Delete a property with its FAQs, codes and conversations (owner)',
    access: 'user',
    response: done,
  },
} as const satisfies Routes;
