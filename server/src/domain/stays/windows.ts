import { setImmediate as nextTurn } from 'node:timers/promises';
import type { StayEnd } from '@porchlight/shared/contract';
import { USUAL_TIMES } from '@porchlight/shared/rules/facts';
import type { Row } from '../../db/schema.ts';
import { digest } from '../../db/secrets.ts';
import { HOUR, now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { dateAt, momentAt } from '../properties/local-time.ts';
import { factsOf, lockProperty } from '../properties/properties.ts';
import { conversationCutoff } from './phases.ts';

type Stay = Pick<Row<'stays'>, 'checkIn' | 'checkOut' | 'checkInTime' | 'checkOutTime' | 'status'>;

/** A range that the host has yet to confirm may be a guest, unless it only mirrors this stay. */
function comesBefore(other: Stay, stay: Stay): boolean {
  if (other.status === 'confirmed') return other.checkIn < stay.checkIn;
  return other.status === 'unconfirmed' && other.checkOut <= stay.checkIn;
}

export const clockOf = (
  stay: Pick<Stay, 'checkInTime' | 'checkOutTime'>,
  end: StayEnd,
  property: Pick<Row<'properties'>, 'facts'>,
): string => stay[`${end}Time`] || (factsOf(property)[end]?.value ?? USUAL_TIMES[end]);

export const timesOf = (stay: Stay, property: Pick<Row<'properties'>, 'facts'>) => ({
  checkIn: clockOf(stay, 'checkIn', property),
  checkOut: clockOf(stay, 'checkOut', property),
});

export const momentOf = (stay: Stay, end: StayEnd, property: Row<'properties'>): string =>
  momentAt(property, stay[end], clockOf(stay, end, property));

/** For a stay that is being cancelled: the day from which its home needs cleaning, if anyone may have been in it. */
export function cutShortOn(stay: Row<'stays'>, property: Row<'properties'>): string | null {
  const today = dateAt(property);
  const isUnderWay =
    stay.status === 'confirmed' &&
    momentOf(stay, 'checkIn', property) <= now() &&
    today <= stay.checkOut;
  return isUnderWay ? today : null;
}

/** What other programs are told of a stay. It opens no door and reaches no guest. */
export function outlineOf(stay: Row<'stays'>, property: Row<'properties'>) {
  const {
    externalId,
    status,
    guestName,
    checkIn,
    checkOut,
    guestCount,
    arrivalTime,
    leftAt,
    mergedIntoId,
  } = stay;
  return {
    externalId,
    status,
    guestName,
    checkIn,
    checkOut,
    times: timesOf(stay, property),
    guestCount,
    arrivalTime,
    leftAt,
    mergedIntoId,
  };
}

function windowOf(stay: Stay, latestFirst: Stay[], property: Row<'properties'>) {
  const wanted = Date.parse(momentOf(stay, 'checkIn', property)) - property.opensHoursBefore * HOUR;
  const previous = latestFirst.find((other) => comesBefore(other, stay));
  const vacated = previous ? Date.parse(momentOf(previous, 'checkOut', property)) : 0;
  return {
    opensAt: new Date(Math.max(wanted, vacated)).toISOString(),
    closesAt: momentOf(stay, 'checkOut', property),
  };
}

/** Stores when each stay opens and closes, makes its link agree, and records which have changed. It follows any change to a property or its stays. */
export async function refreshWindows(tx: Tx, change: { propertyId: string }): Promise<void> {
  const property = await lockProperty(tx, change.propertyId);
  const stays = await tx
    .selectFrom('stays')
    .innerJoin('accessCodes', 'accessCodes.stayId', 'stays.id')
    .selectAll('stays')
    .select(['expiresAt', 'label'])
    .where('stays.propertyId', '=', property.id)
    // One that the stored window still lets in is recomputed, whatever its dates now say.
    .where((eb) =>
      eb('checkOut', '>=', dateAt(property, -2))
        .or('closesAt', '>', conversationCutoff())
        .or('closesAt', '=', '')
        .or('mergedIntoId', 'is not', null),
    )
    .orderBy('checkOut', 'desc')
    .execute();

  for (const stay of stays) {
    await nextTurn();
    const derived = {
      ...windowOf(stay, stays, property),
      digest: digest(JSON.stringify(outlineOf(stay, property))),
    };
    const hasChanged = derived.digest !== stay.digest;
    if (hasChanged)
      tx.record({
        type: 'stay.changed',
        propertyId: property.id,
        stayId: stay.id,
        isNew: stay.digest === null,
      });
    if (hasChanged || derived.opensAt !== stay.opensAt || derived.closesAt !== stay.closesAt) {
      await tx.updateTable('stays').set(derived).where('id', '=', stay.id).execute();
    }
    const opened = stays.find(({ id }) => id === stay.mergedIntoId) ?? stay;
    const isConfirmed = opened.status === 'confirmed';
    const link = {
      expiresAt: isConfirmed ? momentOf(opened, 'checkOut', property) : stay.createdAt,
      label: opened.guestName || opened.reference,
    };
    if (link.expiresAt === stay.expiresAt && link.label === stay.label) continue;
    await tx.updateTable('accessCodes').set(link).where('stayId', '=', stay.id).execute();
  }
}
