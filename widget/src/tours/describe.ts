import { CallError } from '@porchlight/shared/client';
import type { Tour } from '@porchlight/shared/contract';
import type { Explanation, TourTexts } from './tour-view.ts';

export function priceText({ price, source }: Tour, t: TourTexts): string {
  if (!price) return t('noPrice');
  const { amount, currency, per } = price;
  const minimumFractionDigits = Number.isInteger(amount) ? 0 : undefined;
  const money = amount.toLocaleString(t.language, {
    style: 'currency',
    currency,
    minimumFractionDigits,
  });
  const text = t(per === 'group' ? 'perGroup' : 'perPerson', { price: money });
  // Viator gives only the lowest of a product's prices.
  return source === 'viator' ? t('from', { price: text }) : text;
}

export function locationText({ location }: Tour, t: TourTexts): string {
  if (typeof location !== 'object') return location || t('noLocation');
  const { street, city, state, country } = location.address ?? {};
  const address = [street, city, state, country].filter(Boolean).join(', ');
  return [location.meetingPoint, address].filter(Boolean).join(' · ') || t('noLocation');
}

export function unitText(value: number, plural: string, t: TourTexts): string {
  return value.toLocaleString(t.language, {
    style: 'unit',
    unit: plural.slice(0, -1),
    unitDisplay: 'long',
    maximumFractionDigits: 1,
  });
}

export function durationText({ duration }: Tour, t: TourTexts): string {
  return typeof duration === 'object'
    ? unitText(duration.value, duration.unit, t)
    : duration || t('noDuration');
}

/** The tour's own rating, else that of its reviews. */
export function ratingOf({ rating, reviews = [] }: Tour): Tour['rating'] {
  if (rating?.average) return rating;
  const count = reviews.length;
  return count > 0
    ? { count, average: reviews.reduce((sum, review) => sum + review.rating, 0) / count }
    : undefined;
}

export const isTimeout = (error: unknown) => (error as Error | undefined)?.name === 'TimeoutError';

/** Why a tour's details did not load. */
export function explain(error: unknown, t: TourTexts): string {
  let reason: Explanation = ['noResponse'];
  if (error instanceof SyntaxError) reason = ['emptyData'];
  if (error instanceof CallError) {
    const { status, message } = error.failure;
    reason = status === 404 ? ['notFound'] : ['apiError', { status, message }];
  }
  return isTimeout(error) ? t('timedOut') : t('detailsFailed', { reason: t(...reason) });
}
