import type { Stay } from '@porchlight/shared/contract';
import type { Phase } from '@porchlight/shared/rules/stay-phase';
import type { Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { dateAt, momentAt } from '../../domain/properties/local-time.ts';
import type { Actor } from '../../domain/properties/permissions.ts';
import { overlap } from '../../domain/stays/booking.ts';
import { addStay, editStay } from '../../domain/stays/edit-stays.ts';
import { listStays, showStay } from '../../domain/stays/list-stays.ts';
import { LAST_EVENING } from '../../domain/stays/phases.ts';

interface Plan {
  /** Which of the demo's homes. */
  home: number;
  /** From today. */
  days: [checkIn: number, checkOut: number];
  checkOutTime?: string;
}

/** Before the evening, the guests who are leaving have a late check-out today. */
const plansAt = (isEvening: boolean): Record<Phase, Plan> => ({
  before: { home: 0, days: [5, 9] },
  arrival: { home: 1, days: [0, 4] },
  staying: { home: 0, days: [-2, 3] },
  departure: isEvening
    ? { home: 2, days: [-3, 1] }
    : { home: 2, days: [-4, 0], checkOutTime: '18:00' },
  after: { home: 0, days: [-7, -3] },
});

const NAME = 'Demo guest';
export const BOOKING_CODE = 'DEMO2STAY';

/** A stay in each phase, however long ago the demo was last run. Its earlier ones make room. */
export async function addDemoStays(
  tx: Tx,
  publicUrl: string,
  host: Actor,
  homes: Row<'properties'>[],
) {
  const isEvening = homes.some((home) => momentAt(home, dateAt(home), LAST_EVENING) <= now());
  const wanted = Object.entries(plansAt(isEvening)).flatMap(([phase, { home, days, ...times }]) => {
    const property = homes[home];
    if (!property) return [];
    const [checkIn = '', checkOut = ''] = days.map((offset) => dateAt(property, offset));
    return { phase, details: { ...times, propertyId: property.id, checkIn, checkOut } };
  });
  const isPlanned = (stay: Stay, { details }: (typeof wanted)[number]) =>
    stay.property._id === details.propertyId &&
    stay.checkIn === details.checkIn &&
    stay.checkOut === details.checkOut;
  const standing = await listStays(tx, publicUrl, host, { status: 'confirmed' });
  const isOutdated = (stay: Stay) =>
    stay.guestName === NAME && !wanted.some((plan) => isPlanned(stay, plan));
  for (const { _id } of standing.filter(isOutdated))
    await editStay(tx, host, _id, { status: 'cancelled' });

  const stays: Partial<Record<string, Stay>> = {};
  for (const plan of wanted) {
    const { propertyId, checkIn, checkOut } = plan.details;
    // A stay that was added while trying things out keeps its dates.
    const there = standing.find(
      (it) =>
        !isOutdated(it) && it.property._id === propertyId && overlap(it, { checkIn, checkOut }),
    );
    const bookingCode = plan.phase === 'before' ? BOOKING_CODE : '';
    const id = there?._id ?? (await addStay(tx, { ...plan.details, guestName: NAME, bookingCode }));
    stays[plan.phase] = await showStay(tx, publicUrl, host, id);
  }
  return stays;
}
