import type { Language } from '@porchlight/shared/i18n/languages';
import { notFound } from '../../domain/base/errors.ts';
import { deleteOffer } from '../../domain/knowledge/offers.ts';
import { presentPhoto, readPhoto, storePhoto } from '../../domain/knowledge/tour-photos.ts';
import { readLocalTours, saveTour } from '../../domain/knowledge/tours.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import { type Caller, isPlatformSafe } from '../../domain/stays/callers.ts';
import { readPhotoUpload } from '../../http/upload.ts';
import type { Routes, Uses } from '../services.ts';
import { listTours } from './catalogue.ts';
import { recordInterest } from './interest.ts';
import {
  chooseDestination,
  findDestinations,
  type Marketplace,
  showProduct,
} from './marketplace.ts';
import { tourOverview } from './overview.ts';

/** These calls may spend the host's allowance at Viator. */
const OUTBOUND = { perMinute: 60 };

export const tourRoutes: Routes<
  Marketplace & Uses<'write' | 'model' | 'embedStored' | 'publicUrl'>
> = (route, services) => {
  const { db, write, publicUrl } = services;
  const findLocal = async (caller: Caller, tourId: string, language?: Language) =>
    (await readLocalTours(db, publicUrl, caller, { tourId }, language))[0];

  /** Viator's tours are booked on Viator, so a platform-safe property has none. */
  async function product(caller: Caller, id: string, language: Language = 'en') {
    if (await isPlatformSafe(db, caller)) throw notFound('tour');
    return showProduct(services, id, language);
  }

  async function localTour(caller: Caller, id: string, language?: Language) {
    const tour = await findLocal(caller, id, language);
    if (!tour) throw notFound('tour');
    return tour;
  }

  route('GET /api/tours/services', OUTBOUND, ({ caller, query }) =>
    listTours(services, caller, query),
  );

  route('GET /api/tours/services/:id', ({ caller, params, query }) =>
    localTour(caller, params.id, query.language),
  );

  route('GET /api/tours/viator/products/:id', OUTBOUND, ({ caller, params, query }) =>
    product(caller, params.id, query.language),
  );

  route('POST /api/tours/interest', OUTBOUND, async ({ caller, body }) => {
    const { tourId, language } = body;
    const tour = (await findLocal(caller, tourId)) ?? (await product(caller, tourId, language));
    // A host's preview counts for nothing.
    const previewed = body.action === 'book' ? ('preview' as const) : undefined;
    const result =
      caller.kind === 'guest'
        ? await write((tx) => recordInterest(tx, caller, tour, body))
        : previewed;
    return { success: true as const, result };
  });

  route('GET /api/tours/overview/:propertyId', async ({ caller, params }) => {
    const property = await authorize(db, caller, 'offers:read', params.propertyId);
    return tourOverview(services, caller, property.id);
  });

  route('POST /api/tours/services', async ({ caller, body }) =>
    localTour(caller, await write((tx) => saveTour(tx, caller, body))),
  );

  route('PUT /api/tours/services/:id', async ({ caller, params, body }) =>
    localTour(caller, await write((tx) => saveTour(tx, caller, body, params.id))),
  );

  route('DELETE /api/tours/services/:id', ({ caller, params }) =>
    write((tx) => deleteOffer(tx, caller, 'tour', params.id)),
  );

  route('POST /api/tours/photos', { perMinute: 60 }, async ({ caller, request }) => {
    const sizes = await readPhotoUpload(request);
    return presentPhoto(await storePhoto(db, caller.id, sizes), publicUrl);
  });

  route('GET /api/tours/photos/:id', { perMinute: 3000 }, async ({ params, query, reply }) => {
    const photo = await readPhoto(db, params.id, query.size);
    reply.header('cache-control', 'public, max-age=31536000, immutable');
    return photo;
  });

  route('GET /api/tours/viator/destinations', ({ query }) =>
    findDestinations(services, query.term),
  );

  route('PUT /api/tours/viator/destination', async ({ caller, body }) => {
    const property = await authorize(db, caller, 'offers:write', body.propertyId);
    await chooseDestination(services, property.id, body.destinationId);
  });
};
