import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { factName, factValues } from './essentials.ts';
import { done, id } from './fields.ts';
import type { Routes } from './route.ts';

const visit = z.object({
  _id: z.string(),
  guestName: z.string(),
  checkIn: z.string(),
  checkOut: z.string(),
});

const home = z.object({
  _id: z.string(),
  photoUrl: z.string().nullable(),
  current: visit
    .nullable()
    .describe('The confirmed stay that is between its check-in and check-out'),
  next: visit.nullable(),
  missing: z.array(
    z.enum(['timeZone', 'access', 'times', 'wifi', 'address', 'faqs', 'code', 'photo']),
  ),
});
export type HomeState = z.infer<typeof home>;

const factChange = z.object({
  propertyId: id,
  facts: z.object(factValues).partial().describe('An empty one is removed'),
  was: z
    .partialRecord(factName, z.string())
    .default({})
    .describe('As last read. If one has changed since, the save is refused'),
});
export type FactChange = z.infer<typeof factChange>;

export const homeRoutes = {
  'GET /api/homes': {
    summary: "For each of the caller's properties: its photo, who is there, and what it lacks",
    access: 'user',
    query: z.object({ propertyId: id.optional() }),
    response: z.array(home),
  },
  'GET /api/essentials': {
    summary: "The facts of all the caller's properties",
    access: 'user',
    response: z.array(
      z.object({ propertyId: z.string(), facts: z.partialRecord(factName, z.string()) }),
    ),
  },
  'POST /api/essentials/facts': {
    summary: 'Change facts at many properties: all, or none',
    access: 'user',
    body: z.object({ changes: z.array(factChange).min(1).max(LIMITS.propertiesAtOnce) }),
    response: done,
  },
} as const satisfies Routes;
