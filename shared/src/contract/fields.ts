import { z } from 'zod';
import { LANGUAGES, TEAM_LANGUAGES } from '../i18n/languages.ts';
import { EMAIL_SHAPE, USERNAME_SHAPE } from '../rules/account.ts';
import { SERVICES } from '../rules/emergency-numbers.ts';
import { LIMITS } from '../rules/limits.ts';
import { STAY_ENDS } from '../rules/stay-phase.ts';
import { VISIBILITIES } from '../rules/visibility.ts';

/** Trimmed text, perhaps empty. PostgreSQL cannot store NUL, so no database accepts it. */
export const text = (max: number) =>
  z
    .string()
    .trim()
    .max(max, `must have at most ${max} characters`)
    .refine((value) => !value.includes('\0'), 'must not contain a NUL character');

export const filledText = (max: number) => text(max).min(1, 'must not be empty');

export const id = filledText(200);
export const time = z.string().meta({ format: 'date-time' });
export const language = z.enum(LANGUAGES);
export const teamLanguage = z.enum(TEAM_LANGUAGES);
export const visibility = z.enum(VISIBILITIES);
export const done = z.object({ success: z.literal(true) });

export const email = filledText(LIMITS.email)
  .toLowerCase()
  .regex(EMAIL_SHAPE, 'must be an e-mail address');

export const username = text(LIMITS.usernameMax)
  .min(LIMITS.usernameMin, `must have at least ${LIMITS.usernameMin} characters`)
  .regex(USERNAME_SHAPE, "may hold letters, digits, spaces and . _ ' -");

/** A password as typed at login. The rules for new ones may change, and old ones must still work. */
export const password = z
  .string()
  .min(1, 'must not be empty')
  .max(LIMITS.passwordMax, `must have at most ${LIMITS.passwordMax} characters`);

export const newPassword = password.min(
  LIMITS.passwordMin,
  `must have at least ${LIMITS.passwordMin} characters`,
);

export const sixDigits = z
  .string()
  .trim()
  .regex(/^\d{6}$/, 'must be six digits');

export const clock = text(5).regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time such as 15:00');

export const stayEnd = z.enum(STAY_ENDS);
export type StayEnd = z.infer<typeof stayEnd>;

export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #f5a524');

/** An empty text takes the value away. */
export const orEmpty = (schema: z.ZodType<string, string>) =>
  z
    .string()
    .trim()
    .transform((value, context) => {
      const { data = '', error } = value ? schema.safeParse(value) : {};
      for (const { message } of error?.issues.slice(0, 1) ?? []) context.addIssue(message);
      return data;
    })
    .pipe(z.string());

export const pageNumber = z.coerce.number().int().min(1).max(1_000_000).default(1);

/** Beside a `propertyIds`. */
export const groupIds = z
  .array(id)
  .max(LIMITS.groups)
  .optional()
  .describe(
    "The caller's groups whose homes have it too, also those that join later. Left out, they stay",
  );

export const propertyName = z.object({ _id: z.string(), name: z.string() });

export const money = z.object({
  amount: z.number().min(0).max(1e9),
  currency: z.string().regex(/^[A-Z]{3}$/, 'must be an ISO 4217 code, such as EUR'),
});

export const webAddress = filledText(2000).pipe(
  z.url({ protocol: /^https?$/, error: 'must be a full address, starting with https://' }),
);

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const timeZone = text(64).refine(isTimeZone, 'must be an IANA zone, such as Europe/Paris');

export const date = z.iso
  .date('must be a date such as 2027-03-10')
  .refine((day) => day >= '2000' && day < '2200', 'must be in this century or the next');

const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

export const country = z
  .string()
  .trim()
  .toUpperCase()
  .refine(
    (code) => /^[A-Z]{2}$/.test(code) && code !== 'ZZ' && regions.of(code) !== undefined,
    'must be an ISO 3166 alpha-2 code, such as FR',
  );

export const safeByDefault = visibility
  .optional()
  .describe('Left out, a text that brings a door code is for the stay only');

export const machineOriginal = z
  .string()
  .optional()
  .describe("The host's own words. Present where a machine translated them");

export const emergencyCall = z.object({
  number: z.string(),
  services: z
    .array(z.enum(SERVICES))
    .describe('Those that it reaches. Empty where that is not known'),
});
