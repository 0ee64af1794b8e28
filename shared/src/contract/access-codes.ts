import { z } from 'zod';
import { LIMITS } from '../rules/limits.ts';
import { exactOrigin } from '../rules/origin.ts';
import { color, done, id, text, time } from './fields.ts';
import type { Routes } from './route.ts';

const accessType = z.enum(['qrcode', 'link', 'embed']);
export type AccessType = z.infer<typeof accessType>;

const origins = z
  .array(
    text(300)
      .refine(exactOrigin, 'must be an exact origin, such as https://example.com')
      .overwrite((origin) => exactOrigin(origin) ?? origin),
  )
  .max(LIMITS.origins, `must have at most ${LIMITS.origins} items`);

const appearance = z
  .object({
    mode: z.enum(['bubble', 'inline']),
    side: z.enum(['left', 'right']),
    color,
    greeting: text(LIMITS.name),
  })
  .describe('What the console last put in the script tag. The widget itself reads only the tag');
export type Appearance = z.infer<typeof appearance>;

const accessCode = z.object({
  _id: z.string(),
  type: accessType,
  shortId: z.string(),
  label: z.string(),
  url: z.string().describe("The guest's link"),
  cloudinaryUrl: z.string().optional().describe('The QR image, made and served by this server'),
  origins: z.array(z.string()),
  appearance: appearance.optional(),
  expiresAt: time.nullable(),
  createdAt: time,
  property: z.string(),
});
export type AccessCode = z.infer<typeof accessCode>;

const accessCodeInput = z
  .object({
    propertyId: id,
    type: accessType,
    label: text(LIMITS.name).optional(),
    expiresAt: z
      .union([z.iso.datetime({ offset: true }), z.iso.date()], 'must be an ISO 8601 time or date')
      .nullish()
      .describe('A date means the end of that day at the property. A link defaults to 7 days'),
    origins: origins.optional(),
    appearance: appearance.optional(),
  })
  .refine((code) => code.type !== 'embed' || code.origins?.length, {
    path: ['origins'],
    error: 'an embed code needs at least one origin',
  });
export type AccessCodeInput = z.infer<typeof accessCodeInput>;

export const accessCodeRoutes = {
  'GET /api/qrcode/:propertyId': {
    summary: "A property's access codes, newest first",
    access: 'user',
    response: z.array(accessCode),
  },
  'POST /api/qrcode/generate': {
    summary: 'Make a QR code, a link or an embed code',
    access: 'user',
    body: accessCodeInput,
    response: accessCode,
  },
  'POST /api/qrcode/permanent': {
    summary: 'A QR code that never expires for each property, made if there is none',
    access: 'user',
    body: z.object({ propertyIds: z.array(id).max(LIMITS.propertiesAtOnce) }),
    response: z.array(accessCode),
  },
  'PUT /api/qrcode/:id': {
    summary: "Change an embed code's origins and appearance",
    access: 'user',
    body: z.object({
      origins: origins.min(1, 'an embed code needs at least one origin'),
      appearance: appearance.optional(),
    }),
    response: accessCode,
  },
  'DELETE /api/qrcode/:id': {
    summary: "Delete a code, which ends its guests' sessions",
    access: 'user',
    response: done,
  },
  'GET /api/qr-image/:shortId': {
    summary: "A code's QR image",
    access: 'public',
    response: 'image/png',
  },
} as const satisfies Routes;
