import { z } from 'zod';
import { emergencyCall } from './fields.ts';

/** Every error code with its HTTP status. */
export const ERROR_STATUS = {
  INVALID_INPUT: 400,
  MALFORMED_JSON: 400,
  INVALID_CODE: 400,
  CODE_EXPIRED: 400,
  ALREADY_VERIFIED: 400,
  INVALID_LINK: 400,
  INVALID_PHONE: 400,
  INVALID_IMAGE: 400,
  KEPT_FROM_MODEL: 400,
  UNSAFE_TRANSLATION: 400,
  TEMPLATE_HOLDS_CODE: 400,
  EXPIRY_IN_PAST: 400,
  EXPIRY_TOO_FAR: 400,
  PIN_REQUIRED: 400,
  INVALID_PIN: 400,
  WRONG_PASSWORD: 400,
  CANNOT_INVITE_SELF: 400,
  TOO_MANY_PHRASINGS: 400,
  TOO_MANY_FAQS: 400,
  TOO_MANY: 400,
  INVALID_DATES: 400,
  TIME_ZONE_REQUIRED: 400,
  WRONG_STAY_PIN: 400,
  WRONG_BOOKING_CODE: 400,
  UNREADABLE_FILE: 400,
  WRONG_TWO_STEP_CODE: 400,
  UNAUTHORIZED: 401,
  TWO_STEP_REQUIRED: 401,
  INVALID_CREDENTIALS: 401,
  FORBIDDEN: 403,
  EMAIL_NOT_VERIFIED: 403,
  ORIGIN_NOT_ALLOWED: 403,
  NOT_FOUND: 404,
  USERNAME_TAKEN: 409,
  EMAIL_TAKEN: 409,
  ALREADY_MANAGER: 409,
  ALREADY_INVITED: 409,
  LAST_ADMIN: 409,
  ALREADY_DECIDED: 409,
  STAY_OVERLAPS: 409,
  ASKED_AGAIN: 409,
  ORDERS_CLOSED: 409,
  NOT_MAILABLE: 409,
  KEY_REUSED: 409,
  TWO_STEP_IS_ON: 409,
  NAME_TAKEN: 409,
  TOO_EARLY: 409,
  ACCESS_EXPIRED: 410,
  INVITATION_EXPIRED: 410,
  STALE_VERSION: 412,
  PRICE_CHANGED: 412,
  TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  RATE_LIMITED: 429,
  TOO_MANY_ATTEMPTS: 429,
  SERVER_ERROR: 500,
  BUSY: 503,
  STORAGE_FULL: 503,
  DATABASE_UNAVAILABLE: 503,
  MAIL_FAILED: 503,
  MODEL_FAILED: 503,
  NOT_TRANSLATED: 503,
  VIATOR_UNAVAILABLE: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export const errorBody = z.object({
  error: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
  message: z.string(),
  email: z.string().optional().describe('With EMAIL_NOT_VERIFIED: where the code was sent'),
  isStayOver: z
    .boolean()
    .optional()
    .describe("With ACCESS_EXPIRED: the link was a stay's, which has ended"),
  emergencyCalls: z
    .array(emergencyCall)
    .optional()
    .describe("With a 503 to a guest's message or entry, while storage fails"),
});
export type ErrorBody = z.infer<typeof errorBody>;
