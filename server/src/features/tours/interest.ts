import type { Tour } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import type { GuestCaller } from '../../http/caller.ts';

/** Counts a guest once per tour and action. Booking a tour with no link also asks the host. */
export async function recordInterest(
  db: Db,
  guest: GuestCaller,
  tour: Tour,
  action: 'view' | 'book',
  note = '',
): Promise<void> {
  const common = { guestId: guest.id, propertyId: guest.propertyId, createdAt: now() };
  await db.transaction().execute(async (tx) => {
    await tx
      .insertInto('tourInterest')
      .values({ ...common, tourId: tour._id, tourName: tour.name, action })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    if (action === 'view' || tour.bookingUrl) return;

    // Title and price are copied: the request must still read right after the tour has changed.
    const request = {
      kind: 'tour',
      subjectId: tour._id,
      title: tour.name,
      price: tour.price && JSON.stringify(tour.price),
      status: 'open',
    } as const;
    await tx
      .insertInto('requests')
      .values({ ...common, ...request, id: newId(), note })
      .onConflict((conflict) => {
        const repeat = conflict.columns(['guestId', 'subjectId']);
        return note ? repeat.doUpdateSet({ note }) : repeat.doNothing();
      })
      .execute();
  });
}
