import type { Tour, TourPage, TourQuery } from '@porchlight/shared/contract';
import { AppError } from '../../domain/base/errors.ts';
import { readLocalTours } from '../../domain/knowledge/tours.ts';
import { type Caller, chatProperty } from '../../domain/stays/callers.ts';
import type { Uses } from '../services.ts';
import { type Marketplace, searchMarketplace } from './marketplace.ts';
import { rankTours } from './rank-tours.ts';

function isInPriceRange({ price }: Tour, { minPrice, maxPrice }: TourQuery): boolean {
  if (!price) return minPrice === undefined && maxPrice === undefined;
  return price.amount >= (minPrice ?? 0) && price.amount <= (maxPrice ?? Number.POSITIVE_INFINITY);
}

/** The host's own tours, then Viator's, paged as one list. */
export async function listTours(
  services: Marketplace & Uses<'model' | 'embedStored' | 'publicUrl'>,
  caller: Caller,
  query: TourQuery,
): Promise<TourPage> {
  const { db, publicUrl } = services;
  const { page, limit, source } = query;
  const isEverywhere = caller.kind === 'user' && !query.propertyId;
  const property = isEverywhere ? undefined : await chatProperty(db, caller, query.propertyId);
  const propertyId = property?.id;
  const own =
    source === 'viator' ? [] : await readLocalTours(db, publicUrl, caller, { propertyId });
  const affordable = own.filter((tour) => isInPriceRange(tour, query));
  const local = await rankTours(services, affordable, query);

  const start = (page - 1) * limit;
  // Ranked in the host's words, whose vectors are kept, and shown in the guest's.
  const shown =
    query.language && own.length > 0
      ? await readLocalTours(db, publicUrl, caller, { propertyId }, query.language)
      : [];
  const data = local
    .slice(start, start + limit)
    .map((tour) => shown.find(({ _id }) => _id === tour._id) ?? tour);
  let total = local.length;
  if (propertyId && source !== 'local' && !property.platformSafe) {
    try {
      // Asked even when the page is full, for its total.
      const slice = { skip: Math.max(0, start - local.length), count: limit };
      const found = await searchMarketplace(services, propertyId, query, slice);
      data.push(...found.tours.slice(0, limit - data.length));
      total += found.total;
    } catch (error) {
      if (!(error instanceof AppError) || source === 'viator') throw error;
    }
  }
  return { data, total, page, limit, pages: Math.ceil(total / limit) };
}
