import type { ManagedTour, TourOverview } from '@porchlight/shared/contract';
import type { UserCaller } from '../../http/caller.ts';
import type { Context } from '../context.ts';
import { mayEdit } from '../properties/sharing.ts';
import { propertiesOfTour } from './edit-tours.ts';
import { readLocalTours } from './local-tours.ts';
import { destinationOf } from './marketplace.ts';

export async function tourOverview(
  context: Context,
  caller: UserCaller,
  propertyId: string,
): Promise<TourOverview> {
  const { db, viator } = context;
  const tours: ManagedTour[] = [];
  for (const tour of await readLocalTours(context, caller, { propertyId })) {
    const all = await propertiesOfTour(db, tour._id);
    // A manager is not told of the owner's other properties.
    const propertyIds = tour.ownerId === caller.id ? all : [propertyId];
    tours.push({
      ...tour,
      propertyIds,
      canEdit: mayEdit(caller.id, { ownerId: tour.ownerId, propertyIds: all }),
    });
  }

  const interest = await db
    .selectFrom('tourInterest')
    .select(({ fn }) => [
      'tourId',
      fn.max('tourName').as('name'),
      fn.countAll<number>().filterWhere('action', '=', 'view').as('views'),
      fn.countAll<number>().filterWhere('action', '=', 'book').as('clicks'),
    ])
    .where('propertyId', '=', propertyId)
    .groupBy('tourId')
    .orderBy('views', 'desc')
    .execute();

  const requests = await db
    .selectFrom('requests')
    .selectAll()
    .where('propertyId', '=', propertyId)
    .where('kind', '=', 'tour')
    .orderBy('createdAt', 'desc')
    .limit(50)
    .execute();
  const destination = await destinationOf(db, propertyId);
  return {
    tours,
    interest,
    requests: requests.map((request) => ({ ...request, _id: request.id })),
    viator: {
      available: Boolean(viator),
      destination: destination ? { id: destination.viatorId, name: destination.name } : null,
    },
  };
}
