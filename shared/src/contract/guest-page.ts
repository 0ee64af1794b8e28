import { z } from 'zod';
import { SECTIONS } from '../rules/sections.ts';
import { color, done, id, orEmpty, webAddress } from './fields.ts';
import type { Routes } from './route.ts';

export const section = z.enum(SECTIONS);

export const look = z.object({
  photoUrl: z.string().nullable().describe("The home's"),
  logoUrl: z.string().nullable().describe("The owner's, at all their homes"),
  color: z.string().nullable().describe("The owner's too"),
});
export type Look = z.infer<typeof look>;

export const arrivalForm = z
  .enum(['off', 'optional', 'required'])
  .describe('With `required`, a stay does not open until its guest has sent the form');

const guestPage = look.extend({ arrivalForm, reviewUrl: z.string() });
export type GuestPage = z.infer<typeof guestPage>;

export const guestPageRoutes = {
  'GET /api/guest-page/:propertyId': {
    summary: "How a property's guest page looks, and what it asks of guests",
    access: 'user',
    response: guestPage,
  },
  'PUT /api/guest-page/:propertyId': {
    summary: "Change a property's form before arrival, or its review link",
    access: 'user',
    body: z.object({ arrivalForm, reviewUrl: orEmpty(webAddress) }).partial(),
    response: guestPage,
  },
  'POST /api/guest-page/:propertyId/photo': {
    summary: "Set a property's photo. Whoever has its address can fetch it",
    access: 'user',
    upload: true,
    repeatable: true,
    response: done,
  },
  'DELETE /api/guest-page/:propertyId/photo': {
    summary: "Remove a property's photo",
    access: 'user',
    response: done,
  },
  'POST /api/guest-page/:propertyId/arrival-link': {
    summary:
      "A property's one permanent link, where guests unlock their stay. Made if there is none",
    access: 'user',
    repeatable: true,
    response: z.object({ _id: z.string().describe('Of its access code'), url: z.string() }),
  },
  'GET /api/guest-page/:propertyId/sections': {
    summary: "The section of the guide that each of a property's FAQs is in",
    access: 'user',
    response: z.array(
      z.object({
        _id: z.string(),
        question: z.string(),
        section,
        isMoved: z.boolean().describe('The host chose it'),
        canMove: z.boolean().describe("A shared FAQ is its owner's to move"),
      }),
    ),
  },
  'PUT /api/guest-page/:propertyId/sections': {
    summary: 'Move an FAQ to a section, or with null, back to where it falls by itself',
    access: 'user',
    body: z.object({ faqId: id, section: section.nullable() }),
    response: done,
  },
  'PUT /api/brand': {
    summary: "Set the colour of the caller's own properties, or with null, go back to ours",
    access: 'user',
    body: z.object({ color: color.nullable() }),
    response: done,
  },
  'POST /api/brand/logo': {
    summary: "Set the logo of the caller's own properties",
    access: 'user',
    upload: true,
    repeatable: true,
    response: done,
  },
  'DELETE /api/brand/logo': { summary: "Remove the caller's logo", access: 'user', response: done },
  'GET /api/pictures/:id': {
    summary: "A home's photo or a logo",
    access: 'public',
    response: 'image/webp',
  },
} as const satisfies Routes;
