import type { Language } from '@porchlight/shared/i18n/languages';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { notFound } from '../../http/api-error.ts';
import type { Caller } from '../../http/caller.ts';
import { DONE, type Router } from '../../http/router.ts';
import { readUpload } from '../../http/upload.ts';
import type { Context } from '../context.ts';
import { isPlatformSafe } from '../essentials/platform-safe.ts';
import { managedProperty } from '../properties/permissions.ts';
import { listTours } from './catalogue.ts';
import { deleteTour, saveTour } from './edit-tours.ts';
import { recordInterest } from './interest.ts';
import { findLocalTour } from './local-tours.ts';
import { chooseDestination, findDestinations, showProduct } from './marketplace.ts';
import { tourOverview } from './overview.ts';
import { presentPhoto, readPhoto, storePhoto } from './photos.ts';

/** These calls may spend the host's allowance at Viator. */
const OUTBOUND = { perMinute: 60 };

export function tourRoutes(route: Router, context: Context): void {
  const { db, settings } = context;

  /** Viator's tours are booked on Viator, so a platform-safe property has none. */
  async function product(caller: Caller, id: string, language: Language) {
    if (await isPlatformSafe(db, caller)) throw notFound('tour');
    return showProduct(context, id, language);
  }

  async function localTour(caller: Caller, id: string) {
    const tour = await findLocalTour(context, caller, id);
    if (!tour) throw notFound('tour');
    return tour;
  }

  route(
    'GET /api/tours/services',
    ({ caller, query }) => listTours(context, caller, query),
    OUTBOUND,
  );

  route('GET /api/tours/services/:id', ({ caller, params }) => localTour(caller, params.id));

  route(
    'GET /api/tours/viator/products/:id',
    ({ caller, params, query }) => product(caller, params.id, query.language),
    OUTBOUND,
  );

  route(
    'POST /api/tours/interest',
    async ({ caller, body }) => {
      const { tourId, language } = body;
      const tour =
        (await findLocalTour(context, caller, tourId)) ?? (await product(caller, tourId, language));
      // A host's preview counts for nothing.
      if (caller.kind === 'guest') await recordInterest(context, caller, tour, body);
      return DONE;
    },
    OUTBOUND,
  );

  route('GET /api/tours/overview/:propertyId', async ({ caller, params }) => {
    const property = await managedProperty(db, caller.id, params.propertyId);
    return tourOverview(context, caller, property.id);
  });

  route('POST /api/tours/services', async ({ caller, body }) =>
    localTour(caller, await saveTour(db, caller.id, body)),
  );

  route('PUT /api/tours/services/:id', async ({ caller, params, body }) =>
    localTour(caller, await saveTour(db, caller.id, body, params.id)),
  );

  route('DELETE /api/tours/services/:id', ({ caller, params }) =>
    deleteTour(db, caller.id, params.id).then(() => DONE),
  );

  route(
    'POST /api/tours/photos',
    async ({ caller, request }) => {
      const { file } = await readUpload(request, LIMITS.photoMegabytes);
      return presentPhoto(await storePhoto(db, caller.id, file), settings.publicUrl);
    },
    { perMinute: 60 },
  );

  route(
    'GET /api/tours/photos/:id',
    async ({ params, query, reply }) => {
      const photo = await readPhoto(db, params.id, query.size);
      reply.header('cache-control', 'public, max-age=31536000, immutable');
      return photo;
    },
    { perMinute: 3000 },
  );

  route('GET /api/tours/viator/destinations', ({ query }) => findDestinations(context, query.term));

  route('PUT /api/tours/viator/destination', async ({ caller, body }) => {
    const property = await managedProperty(db, caller.id, body.propertyId);
    await chooseDestination(context, property.id, body.destinationId);
    return DONE;
  });
}
