import type { Photo, Tour, TourDetails } from '@porchlight/shared/contract';
import type { Caller } from '../../http/caller.ts';
import type { Context } from '../context.ts';
import { isPlatformSafe } from '../essentials/platform-safe.ts';
import { propertyIdsOf } from '../properties/permissions.ts';
import { presentPhoto } from './photos.ts';

export type LocalTour = Tour & { ownerId: string; photos: Photo[] };

/** The hosts' own tours that a caller may see, oldest first: a guest's property's, or a host's properties'. */
export async function readLocalTours(
  { db, settings }: Context,
  caller: Caller,
  only: { propertyId?: string; tourId?: string },
): Promise<LocalTour[]> {
  let visible = db
    .selectFrom('propertyTours')
    .select('tourId')
    .where(
      'propertyId',
      'in',
      caller.kind === 'guest' ? [caller.propertyId] : propertyIdsOf(db, caller.id),
    );
  if (only.propertyId) visible = visible.where('propertyId', '=', only.propertyId);
  if (only.tourId !== undefined) visible = visible.where('tourId', '=', only.tourId);

  const rows = await db
    .selectFrom('tours')
    .selectAll()
    .where('id', 'in', visible)
    .orderBy('id')
    .execute();
  const photoRows = await db
    .selectFrom('photos')
    .select(['id', 'tourId'])
    .where('tourId', 'in', visible)
    .orderBy('position')
    .execute();
  const hidden = (await isPlatformSafe(db, caller)) ? { bookingUrl: undefined } : {};
  return rows.map(({ id, ownerId, details }) => {
    const photos = photoRows
      .filter(({ tourId }) => tourId === id)
      .map((photo) => presentPhoto(photo.id, settings.publicUrl));
    const [main, ...gallery] = photos.map(({ url }) => url);
    const images = { main, gallery, thumbnail: main && `${main}?size=thumbnail` };
    return {
      ...(JSON.parse(details) as TourDetails),
      ...hidden,
      _id: id,
      source: 'local',
      ownerId,
      photos,
      images,
    };
  });
}

export async function findLocalTour(
  context: Context,
  caller: Caller,
  tourId: string,
): Promise<LocalTour | undefined> {
  return (await readLocalTours(context, caller, { tourId }))[0];
}
