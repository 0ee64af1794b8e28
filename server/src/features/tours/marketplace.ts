import type { Destination, Tour, TourQuery } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { fold } from '@porchlight/shared/rules/fold';
import { type Viator, ViatorError } from '../../adapters/viator/viator.ts';
import { tourKeywords } from '../../assistant/text/tour-keywords.ts';
import type { Db } from '../../db/schema.ts';
import { AppError, notFound } from '../../domain/base/errors.ts';
import type { Uses } from '../services.ts';
import { viatorTour } from './viator-tour.ts';

export type Marketplace = Uses<'db' | 'viator' | 'log'>;

/** Viator's troubles become a 503 that says when to try again. */
async function withViator<T>(
  { viator, log }: Uses<'viator' | 'log'>,
  work: (viator: Viator) => Promise<T>,
): Promise<T> {
  if (!viator) throw new AppError('NOT_FOUND', 'Viator is not set up: VIATOR_API_KEY is missing.');
  try {
    return await work(viator);
  } catch (error) {
    if (!(error instanceof ViatorError)) throw error;
    log.warn({}, error.message);
    throw new AppError('VIATOR_UNAVAILABLE', error.message, {
      retryAfterSeconds: error.retryAfterSeconds,
    });
  }
}

export function destinationOf(db: Db, propertyId: string) {
  return db
    .selectFrom('destinations')
    .selectAll()
    .where('propertyId', '=', propertyId)
    .executeTakeFirst();
}

export async function findDestinations(
  services: Marketplace,
  term: string,
): Promise<Destination[]> {
  const all = await withViator(services, (viator) => viator.destinations());
  return all
    .map((destination) => ({ destination, at: fold(destination.name).indexOf(fold(term)) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at || a.destination.name.length - b.destination.name.length)
    .slice(0, 10)
    .map(({ destination }) => destination);
}

export async function chooseDestination(
  services: Marketplace,
  propertyId: string,
  viatorId: string | null,
): Promise<void> {
  const { db } = services;
  if (viatorId === null) {
    await db.deleteFrom('destinations').where('propertyId', '=', propertyId).execute();
    return;
  }
  const found = (await withViator(services, (viator) => viator.destinations())).find(
    ({ id }) => id === viatorId,
  );
  if (!found) throw notFound('destination');
  const chosen = { viatorId, name: found.name, currency: found.currency };
  await db
    .insertInto('destinations')
    .values({ propertyId, ...chosen })
    .onConflict((conflict) => conflict.column('propertyId').doUpdateSet(chosen))
    .execute();
}

/** A slice of Viator's tours at a property's destination. None without a key or a destination. */
export async function searchMarketplace(
  services: Marketplace,
  propertyId: string,
  { search, about, language = 'en', minPrice, maxPrice }: TourQuery,
  slice: { skip: number; count: number },
): Promise<{ tours: Tour[]; total: number }> {
  const destination = services.viator && (await destinationOf(services.db, propertyId));
  if (!destination) return { tours: [], total: 0 };
  const { viatorId: destinationId, currency, name } = destination;
  const base = { destinationId, currency, language, minPrice, maxPrice, ...slice };
  const keywords = search || tourKeywords(about ?? '').join(' ');

  const { products, total } = await withViator(services, async (viator) => {
    const found = await viator.search({ ...base, keywords });
    return found.total === 0 && keywords && !search ? viator.search(base) : found;
  });
  return { tours: products.map((product) => viatorTour(product, language, name)), total };
}

export async function showProduct(
  services: Marketplace,
  code: string,
  language: Language,
): Promise<Tour> {
  const product = await withViator(services, (viator) => viator.product(code, language));
  if (!product) throw notFound('tour');
  return viatorTour(product, language);
}
