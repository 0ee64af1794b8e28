import type { ManagedTour, Tour, TourDetails } from '@porchlight/shared/contract';

import { linesOf } from '../../lib/lines.ts';

// A form holds flat texts, and a tour is nested and sparse. These two convert between them.

export type TourValues = ReturnType<typeof toValues>;

const asText = (value: number | undefined) => value?.toString() ?? '';

/** Takes a decimal comma as well as a point. */
export const asNumber = (text: string) =>
  text.trim() === '' ? undefined : Number(text.replace(',', '.'));

export function toValues(
  tour: ManagedTour | undefined,
  defaults: { currency: string; propertyId: string },
) {
  const { price, rating, requirements, cancellation } = tour ?? {};
  const location =
    typeof tour?.location === 'string' ? { meetingPoint: tour.location } : tour?.location;
  const duration = typeof tour?.duration === 'object' ? tour.duration : undefined;
  return {
    name: tour?.name ?? '',
    description: tour?.description ?? '',
    detailed_description: tour?.detailed_description ?? '',
    bookingUrl: tour?.bookingUrl ?? '',
    amount: asText(price?.amount),
    currency: price?.currency ?? defaults.currency,
    per: price?.per ?? 'person',
    length: asText(duration?.value),
    unit: duration?.unit ?? 'hours',
    meetingPoint: location?.meetingPoint ?? '',
    address: { street: '', city: '', state: '', country: '', ...location?.address },
    average: asText(rating?.average),
    count: asText(rating?.count),
    minimumAge: asText(requirements?.minimum_age),
    level: requirements?.physical_level ?? ('' as const),
    prerequisites: requirements?.prerequisites?.join('\n') ?? '',
    toBring: requirements?.toBring?.join('\n') ?? '',
    provided: requirements?.provided?.join('\n') ?? '',
    refundable: String(cancellation?.refundable ?? ''),
    deadline: asText(cancellation?.deadline),
    policy: cancellation?.policy ?? '',
    photos: tour?.photos ?? [],
    propertyIds: tour?.propertyIds ?? [defaults.propertyId],
    groupIds: tour?.groupIds ?? [],
  };
}

/** What only the API can set, the reviews and a duration in words, is kept from `earlier`. */
export function toDetails(values: TourValues, earlier: Tour | undefined): TourDetails {
  const {
    name,
    description,
    detailed_description,
    currency,
    per,
    unit,
    meetingPoint,
    address,
    policy,
  } = values;
  const [amount, length, average] = [values.amount, values.length, values.average].map(asNumber);
  const durationInWords = typeof earlier?.duration === 'string' ? earlier.duration : undefined;
  return {
    name,
    description,
    detailed_description,
    bookingUrl: values.bookingUrl.trim() || undefined,
    price: amount === undefined ? undefined : { amount, currency, per },
    duration: length ? { value: length, unit } : durationInWords,
    location: { meetingPoint, address },
    rating: average === undefined ? undefined : { average, count: asNumber(values.count) ?? 0 },
    reviews: earlier?.reviews,
    requirements: {
      minimum_age: asNumber(values.minimumAge),
      physical_level: values.level || undefined,
      prerequisites: linesOf(values.prerequisites),
      toBring: linesOf(values.toBring),
      provided: linesOf(values.provided),
    },
    cancellation: {
      refundable: values.refundable ? values.refundable === 'true' : undefined,
      deadline: asNumber(values.deadline),
      policy,
    },
  };
}
