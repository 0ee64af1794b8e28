import type { Parsed, Tour } from '@porchlight/shared/contract';
import { now } from '../../db/time.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { resumeConversation } from '../../domain/conversations/conversations.ts';
import { placeRequest } from '../../domain/conversations/requests.ts';
import type { Guest } from '../../domain/stays/guests.ts';

/** Counts a guest once per tour and action. Booking a tour with no link also asks the host. */
export async function recordInterest(
  tx: Tx,
  guest: Guest,
  tour: Tour,
  { action, language, note = '' }: Parsed<'POST /api/tours/interest', 'body'>,
): Promise<void> {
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
  if (action === 'view' || tour.bookingUrl) return;
  const conversation = await resumeConversation(tx, guest, {});
  await placeRequest(tx, conversation, tour, { kind: 'tour', note, language });
}
