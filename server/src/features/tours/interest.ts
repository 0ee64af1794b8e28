import type { Parsed, Tour } from '@porchlight/shared/contract';
import { now } from '../../db/time.ts';
import type { GuestCaller } from '../../http/caller.ts';
import { resumeConversation } from '../chat/conversations.ts';
import type { Context } from '../context.ts';
import { placeRequest } from '../requests/place-request.ts';

/** Counts a guest once per tour and action. Booking a tour with no link also asks the host. */
export async function recordInterest(
  context: Context,
  guest: GuestCaller,
  { _id: tourId, name, price, bookingUrl }: Tour,
  { action, language, note = '' }: Parsed<'POST /api/tours/interest', 'body'>,
): Promise<void> {
  const { db } = context;
  const { id: guestId, propertyId } = guest;
  await db
    .insertInto('tourInterest')
    .values({ guestId, propertyId, tourId, tourName: name, action, createdAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (action === 'view' || bookingUrl) return;
  const wish = {
    kind: 'tour' as const,
    subjectId: tourId,
    title: name,
    price: price ?? null,
    note,
  };
  await placeRequest(context, await resumeConversation(db, guest, {}), wish, language);
}
