import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import {
  done,
  filledText,
  groupIds,
  id,
  language,
  machineOriginal,
  pageNumber,
  text,
} from './fields.ts';
import { guestRequest, requestResult, requestTerms } from './requests.ts';
import type { Routes } from './route.ts';

const line = text(300);
const lines = z.array(filledText(300)).max(30);
const webAddress = z
  .url({ protocol: /^https?$/, error: 'must start with https:// or http://' })
  .max(2000);

/** What a host writes about a tour. Everything but the name may be missing. */
const tourDetails = z.object({
  name: filledText(LIMITS.name),
  description: text(LIMITS.question).optional(),
  detailed_description: text(LIMITS.answer).optional(),
  price: z
    .object({
      amount: z.number().min(0).max(1e9).default(0),
      currency: z
        .string()
        .regex(/^[A-Z]{3}$/, 'must be an ISO 4217 code, such as EUR')
        .default('USD'),
      per: z.enum(['person', 'group']).default('person'),
    })
    .optional(),
  location: z
    .union([
      line,
      z
        .object({
          address: z.object({ street: line, city: line, state: line, country: line }).partial(),
          meetingPoint: line,
        })
        .partial(),
    ])
    .optional(),
  duration: z
    .union([
      line,
      z.object({
        value: z.number().positive().max(10_000),
        unit: z.enum(['minutes', 'hours', 'days']),
      }),
    ])
    .optional(),
  rating: z
    .object({ average: z.number().min(0).max(5), count: z.number().int().min(0) })
    .optional(),
  reviews: z
    .array(z.object({ rating: z.number().min(0).max(5) }))
    .max(1000)
    .optional(),
  requirements: z
    .object({
      minimum_age: z.number().int().min(0).max(120),
      physical_level: z.enum(['easy', 'moderate', 'hard']),
      prerequisites: lines,
      toBring: lines,
      provided: lines,
    })
    .partial()
    .optional(),
  cancellation: z
    .object({
      refundable: z.boolean(),
      policy: text(LIMITS.answer),
      deadline: z.number().int().min(0).max(10_000).describe('Hours before the start'),
    })
    .partial()
    .optional(),
  bookingUrl: webAddress.optional(),
});
export type TourDetails = z.infer<typeof tourDetails>;

const tour = tourDetails.extend({
  _id: z.string().describe('For a Viator tour, its product code'),
  // Viator's texts are not held to the limits on a host's.
  name: z.string(),
  description: z.string().optional(),
  detailed_description: z.string().optional(),
  original: machineOriginal,
  source: z.enum(['local', 'viator']),
  images: z.object({
    main: z.string().optional(),
    thumbnail: z.string().optional(),
    gallery: z.array(z.string()),
  }),
  viatorData: z
    .object({
      productCode: z.string(),
      deepLink: z.string().optional(),
      pricing: z.object({ displayPrice: z.string() }).optional(),
      productOptions: z.array(z.object({ title: z.string(), description: z.string().optional() })),
      languages: z.array(z.object({ code: z.string() })),
    })
    .optional(),
});
export type Tour = z.infer<typeof tour>;

const tourPage = z.object({
  data: z.array(tour),
  total: z.number(),
  page: z.number(),
  limit: z.number(),
  pages: z.number(),
});
export type TourPage = z.infer<typeof tourPage>;

const tourInput = tourDetails.extend({
  propertyIds: z.array(id).max(LIMITS.propertiesAtOnce),
  groupIds,
  photoIds: z.array(id).max(LIMITS.tourPhotos).default([]),
});
export type TourInput = z.infer<typeof tourInput>;

const photo = z.object({ _id: z.string(), url: z.string() });
export type Photo = z.infer<typeof photo>;

const managedTour = tour.extend({
  propertyIds: z.array(z.string()),
  groupIds: z.array(z.string()),
  photos: z.array(photo),
  canEdit: z.boolean(),
});
export type ManagedTour = z.infer<typeof managedTour>;

const destination = z.object({ id: z.string(), name: z.string() });
export type Destination = z.infer<typeof destination>;

const tourOverview = z.object({
  tours: z.array(managedTour),
  interest: z
    .array(
      z.object({ tourId: z.string(), name: z.string(), views: z.number(), clicks: z.number() }),
    )
    .describe('Guests who opened a tour and who pressed Book Now, each counted once'),
  requests: z.array(guestRequest).describe('The last 50 booking requests'),
  viator: z.object({ available: z.boolean(), destination: destination.nullable() }),
});
export type TourOverview = z.infer<typeof tourOverview>;

const audience = z.object({
  propertyId: id
    .optional()
    .describe("A guest's own is implied. Without it, a host gets all theirs"),
  language: language
    .optional()
    .describe("Without it, the host's tours come as written, and Viator's in English"),
});
const price = z.coerce.number().min(0).max(1e9).optional();
/** A form sends a filter that is not set as empty text. */
const unlessEmpty = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value: unknown) => (value === '' ? undefined : value), schema);

const tourQuery = audience.extend({
  page: pageNumber,
  limit: z.coerce.number().int().min(1).max(50).default(10),
  source: unlessEmpty(z.enum(['all', 'local', 'viator']).default('all')),
  search: text(LIMITS.message).optional().describe('Keeps the tours that fit, best first'),
  about: text(LIMITS.message)
    .optional()
    .describe('Puts the tours that fit first, and keeps the rest'),
  minPrice: unlessEmpty(price),
  maxPrice: unlessEmpty(price),
});
export type TourQuery = z.infer<typeof tourQuery>;

export const tourRoutes = {
  'GET /api/tours/services': {
    summary: "A property's tours: the host's own, then Viator's",
    access: 'chat',
    query: tourQuery,
    response: tourPage,
  },
  'GET /api/tours/services/:id': {
    summary: "One of the host's own tours",
    access: 'chat',
    query: audience.pick({ language: true }),
    response: tour,
  },
  'GET /api/tours/viator/products/:id': {
    summary: 'One Viator product',
    access: 'chat',
    query: audience.pick({ language: true }),
    response: tour,
  },
  'POST /api/tours/interest': {
    summary: 'Count a view or a Book Now. With no booking link, Book Now also asks the host',
    access: 'chat',
    body: requestTerms.extend({
      tourId: id,
      action: z.enum(['view', 'book']),
      language: language.default('en'),
      note: text(LIMITS.question).optional().describe('For the host, with a booking request'),
    }),
    response: done.extend({
      result: requestResult.optional().describe('If the host was to be asked'),
    }),
  },
  'GET /api/tours/overview/:propertyId': {
    summary: "A property's tours as their host sees them",
    access: 'user',
    response: tourOverview,
  },
  'POST /api/tours/services': {
    summary: 'Add a tour. Only an owner can give one to several properties',
    access: 'user',
    body: tourInput,
    response: tour,
  },
  'PUT /api/tours/services/:id': {
    summary: 'Replace a tour',
    access: 'user',
    body: tourInput,
    response: tour,
  },
  'DELETE /api/tours/services/:id': { summary: 'Delete a tour', access: 'user', response: done },
  'POST /api/tours/photos': {
    summary: 'Upload a JPEG, PNG or WebP of up to 15 MB as the multipart field `file`',
    access: 'user',
    upload: true,
    response: photo,
  },
  'GET /api/tours/photos/:id': {
    summary: 'A photo, at most 1600 pixels wide, or 480 as a thumbnail',
    access: 'public',
    query: z.object({ size: z.enum(['full', 'thumbnail']).default('full') }),
    response: 'image/webp',
  },
  'GET /api/tours/viator/destinations': {
    summary: "Up to 10 of Viator's destinations, by name",
    access: 'user',
    query: z.object({ term: text(100).min(2, 'must have at least 2 characters') }),
    response: z.array(destination),
  },
  'PUT /api/tours/viator/destination': {
    summary: "Choose where a property's Viator tours are, or null for none",
    access: 'user',
    body: z.object({ propertyId: id, destinationId: id.nullable() }),
    response: done,
  },
} as const satisfies Routes;
