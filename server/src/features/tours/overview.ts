import type { ManagedTour, TourOverview } from '@porchlight/shared/contract';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { listTourRequests } from '../../domain/conversations/list-requests.ts';
import { describeOffer } from '../../domain/knowledge/offers.ts';
import { readLocalTours } from '../../domain/knowledge/tours.ts';
import type { Uses } from '../services.ts';
import { destinationOf } from './marketplace.ts';

export async function tourOverview(
  { db, viator, publicUrl }: Uses<'db' | 'viator' | 'publicUrl'>,
  caller: SignedInUser,
  propertyId: string,
): Promise<TourOverview> {
  const tours: ManagedTour[] = [];
  for (const tour of await readLocalTours(db, publicUrl, caller, { propertyId })) {
    const { propertyIds, groupIds, canEdit } = await describeOffer(db, caller, 'tour', tour._id);
    tours.push({ ...tour, canEdit, groupIds, propertyIds: canEdit ? propertyIds : [propertyId] });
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

  const requests = await listTourRequests(db, propertyId);
  const destination = await destinationOf(db, propertyId);
  return {
    tours,
    interest,
    requests,
    viator: {
      available: Boolean(viator),
      destination: destination ? { id: destination.viatorId, name: destination.name } : null,
    },
  };
}
