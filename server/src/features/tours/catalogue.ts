import type { Tour, TourPage, TourQuery } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import { tourKeywords } from '../../assistant/text/tour-keywords.ts';
import { ApiError } from '../../http/api-error.ts';
import type { Caller } from '../../http/caller.ts';
import { chatProperty } from '../chat/conversations.ts';
import type { Context } from '../context.ts';
import { readLocalTours } from './local-tours.ts';
import { searchMarketplace } from './marketplace.ts';

function isInPriceRange({ price }: Tour, { minPrice, maxPrice }: TourQuery): boolean {
  if (!price) return minPrice === undefined && maxPrice === undefined;
  return price.amount >= (minPrice ?? 0) && price.amount <= (maxPrice ?? Number.POSITIVE_INFINITY);
}

async function byRelevance(
  { library }: Context,
  tours: Tour[],
  { search, about }: TourQuery,
): Promise<Tour[]> {
  const wish = tourKeywords(search || about || '').join(' ') || search;
  if (!wish) return tours;
  const offers = tours.map(({ name, description = '', detailed_description = '' }) => ({
    question: name,
    answer: `${description}\n${detailed_description}`,
  }));
  const relevances = await library.relevances(wish, offers);
  return tours
    .map((tour, at) => ({ tour, score: 0, fits: false, ...relevances[at] }))
    .filter(
      ({ tour, fits }) =>
        !search || fits || fold(`${tour.name} ${tour.description}`).includes(fold(search)),
    )
    .sort((a, b) => b.score - a.score)
    .map(({ tour }) => tour);
}

/** The host's own tours, then Viator's, paged as one list. */
export async function listTours(
  context: Context,
  caller: Caller,
  query: TourQuery,
): Promise<TourPage> {
  const { page, limit, source } = query;
  const isEverywhere = caller.kind === 'user' && !query.propertyId;
  const property = isEverywhere
    ? undefined
    : await chatProperty(context.db, caller, query.propertyId);
  const propertyId = property?.id;
  const own = source === 'viator' ? [] : await readLocalTours(context, caller, { propertyId });
  const local = await byRelevance(
    context,
    own.filter((tour) => isInPriceRange(tour, query)),
    query,
  );

  const start = (page - 1) * limit;
  const data = local.slice(start, start + limit);
  let total = local.length;
  if (propertyId && source !== 'local' && !property.platformSafe) {
    try {
      // Asked even when the page is full, for its total.
      const slice = { skip: Math.max(0, start - local.length), count: limit };
      const found = await searchMarketplace(context, propertyId, query, slice);
      data.push(...found.tours.slice(0, limit - data.length));
      total += found.total;
    } catch (error) {
      if (!(error instanceof ApiError) || source === 'viator') throw error;
    }
  }
  return { data, total, page, limit, pages: Math.ceil(total / limit) };
}
