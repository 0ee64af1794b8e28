import type { Photo, Tour, TourInput } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { fromJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import type { Tx } from '../base/changes.ts';
import { propertyIdsFor, type UserActor } from '../properties/permissions.ts';
import { type Caller, chatProperty, isPlatformSafe } from '../stays/callers.ts';
import { hideKnownCodes } from './gate.ts';
import { offersIn } from './in-language.ts';
import { saveOffer } from './offers.ts';
import { codesAt } from './secrets.ts';
import { attachPhotos, presentPhoto } from './tour-photos.ts';

type LocalTour = Tour & { ownerId: string; photos: Photo[] };

/** The hosts' own tours that a caller may see, oldest first: a guest's property's, or a host's properties'. */
export async function readLocalTours(
  db: Db,
  publicUrl: string,
  caller: Caller,
  only: { propertyId?: string; tourId?: string },
  language?: Language,
): Promise<LocalTour[]> {
  let visible = db
    .selectFrom('propertyTours')
    .select('tourId')
    .where(
      'propertyId',
      'in',
      propertyIdsFor(db, caller, 'tours:browse', only.propertyId || undefined),
    );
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
  const reader = caller.kind === 'guest' && {
    ...caller,
    codes: await codesAt(db, await chatProperty(db, caller)),
  };
  const forCaller = (text: string) => (reader ? hideKnownCodes(text, reader) : text);
  const tours = rows.map(({ id, ownerId, details }): LocalTour => {
    const photos = photoRows
      .filter(({ tourId }) => tourId === id)
      .map((photo) => presentPhoto(photo.id, publicUrl));
    const [main, ...gallery] = photos.map(({ url }) => url);
    const images = { main, gallery, thumbnail: main && `${main}?size=thumbnail` };
    return { ...fromJson(details), ...hidden, _id: id, source: 'local', ownerId, photos, images };
  });
  return offersIn(db, language, 'tour', tours, forCaller);
}

/** Adds a tour, or replaces `existingId`. Returns its id. */
export async function saveTour(
  tx: Tx,
  user: UserActor,
  { photoIds, ...tour }: TourInput,
  existingId?: string,
): Promise<string> {
  const id = await saveOffer(tx, user, 'tour', tour, existingId);
  await attachPhotos(tx, id, user.id, photoIds);
  return id;
}

export async function tourNamesAt(db: Db, propertyId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('propertyTours')
    .innerJoin('tours', 'tours.id', 'propertyTours.tourId')
    .select('details')
    .where('propertyId', '=', propertyId)
    .execute();
  return rows.map(({ details }) => fromJson(details).name);
}

/** Whether a guest who asks for tours would be shown any: the host's own, or the marketplace's. */
export async function hasTours(
  db: Db,
  { id, platformSafe }: Row<'properties'>,
  hasMarketplace: boolean,
): Promise<boolean> {
  const hasRowIn = async (table: 'propertyTours' | 'destinations') =>
    Boolean(
      await db
        .selectFrom(table)
        .select('propertyId')
        .where('propertyId', '=', id)
        .limit(1)
        .executeTakeFirst(),
    );
  return (
    (await hasRowIn('propertyTours')) ||
    (hasMarketplace && !platformSafe && hasRowIn('destinations'))
  );
}
