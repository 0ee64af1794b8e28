import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { clock, done, id, time, timeZone } from './fields.ts';
import type { Routes } from './route.ts';

const shift = z.object({
  userId: id,
  days: z
    .array(z.number().int().min(1).max(7))
    .min(1)
    .max(7)
    .describe('On which it begins. 1 is Monday'),
  from: clock,
  until: clock.describe('On the next day, unless it is after `from`'),
  groupIds: z
    .array(id)
    .max(LIMITS.groups)
    .default([])
    .describe('Empty for every home that they manage'),
});
export type Shift = z.infer<typeof shift>;

const rota = z.object({
  timeZone: timeZone.describe('Of all these times'),
  shifts: z.array(shift).max(LIMITS.shifts).describe('Without any, the whole team is alerted'),
  night: z
    .object({ from: clock, until: clock })
    .refine(({ from, until }) => from !== until, {
      path: ['until'],
      error: 'must differ from `from`',
    })
    .nullable()
    .default(null)
    .describe('While nobody is on duty in it, what is not urgent waits for the morning'),
});
export type Rota = z.infer<typeof rota>;

export const person = z.object({ _id: z.string(), name: z.string() });
export type Person = z.infer<typeof person>;

const team = z.object({
  ownShifts: z
    .array(z.object({ owner: z.string(), timeZone: z.string(), shifts: z.array(shift) }))
    .describe("The caller's, on the rotas of those for whom they manage"),
  rota: rota.nullable().describe('Null until one is saved'),
  people: z
    .array(
      person.extend({
        propertyIds: z
          .array(z.string())
          .describe("The caller's properties that they own or manage"),
        groupIds: z.array(z.string()).describe('They manage each home that joins one of these'),
        isReachable: z.boolean().describe('They have a channel for alerts'),
      }),
    )
    .describe('The caller, and the managers of their properties'),
});
export type Team = z.infer<typeof team>;

export const teamRoutes = {
  'GET /api/team': {
    summary: "Who looks after the caller's own properties, and when",
    access: 'user',
    response: team,
  },
  'PUT /api/team/rota': {
    summary: "Replace the rota of the caller's own properties",
    access: 'user',
    body: rota,
    response: team,
  },
  'DELETE /api/team/:userId': {
    summary: "Remove a manager from all the caller's properties",
    access: 'user',
    response: done,
  },
  'GET /api/duty/:propertyId': {
    summary: 'Who would be alerted now to a guest at this property',
    access: 'user',
    response: z.object({
      alerted: z.array(person),
      isGap: z.boolean().describe('It has a rota, and nobody is on duty'),
      heldUntil: time.nullable().describe('It is night, and what is not urgent waits until then'),
    }),
  },
} as const satisfies Routes;
