import type { z } from 'zod';

/** `chat` admits guests as well as signed-in users. */
export type Access = 'public' | 'chat' | 'user' | 'admin';

/** One call. Its key in the contract gives the method and path, as in `GET /api/faq/:propertyId`. */
export interface RouteSpec {
  summary: string;
  access: Access;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body is one file, in the multipart field `file`. */
  upload?: true;
  /** Repeating it does no harm, so it ignores an `Idempotency-Key`. */
  repeatable?: true;
  /** A JSON schema, or the media type of a file or a stream. */
  response: z.ZodType | `${'image' | 'text' | 'application'}/${string}`;
}

export type Routes = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, RouteSpec>;

export const MAX_KEY_LENGTH = 255;

/** Whether a call heeds an `Idempotency-Key`. */
export const takesKey = (key: string, { repeatable }: RouteSpec): boolean =>
  !key.startsWith('GET ') && !repeatable;
