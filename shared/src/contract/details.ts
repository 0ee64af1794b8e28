import { z } from 'zod';
import {
  AMENITIES,
  type Amenity,
  CHOICES,
  DETAIL_NAMES,
  type DetailName,
  takesNote,
} from '../rules/details.ts';
import { LIMITS } from '../rules/limits.ts';
import { money, safeByDefault, text, visibility } from './fields.ts';

export const detailName = z.enum(DETAIL_NAMES);

const yesOrNo = z.enum(['yes', 'no']);
const clock = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time such as 22:00');

const VALUES = {
  ...(Object.fromEntries(AMENITIES.map((name) => [name, yesOrNo])) as Record<
    Amenity,
    typeof yesOrNo
  >),
  pets: z.enum(CHOICES.pets),
  smoking: z.enum(CHOICES.smoking),
  parties: z.enum(CHOICES.parties),
  quietHours: z.object({ from: clock, until: clock }),
  maxGuests: z.number().int().min(1).max(LIMITS.maxGuests),
  floor: z
    .number()
    .int()
    .min(LIMITS.lowestFloor)
    .max(LIMITS.highestFloor)
    .describe('The ground floor is 0'),
  parkingKind: z.enum(CHOICES.parkingKind),
  parkingPrice: money.describe('For a day. 0 is free'),
  binDays: z.array(z.number().int().min(1).max(7)).min(1).max(7).describe('Monday is 1'),
  touristTax: money.describe('For a person and a night. 0 is nothing to pay'),
};

export type DetailValues = { [Name in DetailName]: z.infer<(typeof VALUES)[Name]> };
type Each<More, Or = never> = {
  [Name in DetailName]?: ({ value: DetailValues[Name] } & More) | Or;
};

function eachWith<More extends z.ZodRawShape>(more: More, mayUnset = false) {
  const fields = DETAIL_NAMES.map((name) => {
    const detail = z.object({ value: VALUES[name], ...(takesNote(name) && more) });
    return [name, mayUnset ? detail.nullish() : detail.optional()];
  });
  return z.object(Object.fromEntries(fields));
}

const note = z.object({ text: z.string(), visibility });
const noteInput = z.object({ text: text(LIMITS.note), visibility: safeByDefault });

export type Details = Each<{ note?: z.infer<typeof note> }>;
export type DetailsInput = Each<{ note?: z.infer<typeof noteInput> }, null>;

export const details: z.ZodType<Details, Details> = eachWith({ note: note.optional() }).describe(
  'Amenities and house rules. One that is left out is not known, which is never taken for no',
);
export const detailsInput: z.ZodType<DetailsInput, DetailsInput> = eachWith(
  { note: noteInput.optional() },
  true,
).describe(
  'A detail or a note that is left out keeps its value, but a note goes with a choice that changes. Null unsets a detail, and an empty text removes its note',
);
