import type { Parsed, RequestResult, Tour } from '@porchlight/shared/contract';
import { now } from '../../db/time.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { resumeConversation } from '../../domain/conversations/conversations.ts';
import { placeRequest } from '../../domain/conversations/place-request.ts';
import type { Guest } from '../../domain/stays/guests.ts';

/** Counts a guest once per tour and action. Booking a tour with no link also asks the host. */
export async function recordInterest(
  tx: Tx,
  guest: Guest,
  tour: Tour,
  { action, note = '', ...terms }: Parsed<'POST /api/tours/interest', 'body'>,
): Promise<RequestResult | undefined> {
  const { id: guestId, propertyId } = guest;
  await tx
    .insertInto('tourInterest')
    .values({
      guestId,
      propertyId,
      tourId: tour._id,
      tourName: tour.name,
      action,
      createdAt: now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (action === 'view' || tour.bookingUrl) return undefined;
  const conversation = await resumeConversation(tx, guest, {});
  return placeRequest(tx, conversation, tour, { ...terms, kind: 'tour', note });
}
