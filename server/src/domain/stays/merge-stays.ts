import { isLive } from '@porchlight/shared/rules/stay-status';
import type { Row } from '../../db/schema.ts';
import type { Tx } from '../base/changes.ts';
import { AppError } from '../base/errors.ts';
import type { Actor } from '../properties/permissions.ts';
import { overlap } from './booking.ts';
import { lockStay } from './edit-stays.ts';

type Stay = Row<'stays'>;

const NO_SOURCE = { calendarId: null, uid: '' };

/** What the kept stay takes from the other, where it has none of its own. */
const FROM_EITHER = [
  ...(['guestName', 'guestEmail', 'guestPhone', 'language', 'bookingCode'] as const),
  ...(['doorCode', 'checkInTime', 'checkOutTime'] as const),
  ...(['formSentAt', 'formWaivedAt', 'arrivalTime', 'guestCount'] as const),
  ...(['openedAt', 'leftAt', 'mailStoppedAt'] as const),
];

function sourceOf(stay: Stay): Partial<Stay> {
  const { calendarId, uid, listed, reference, phoneEnding, checkIn, checkOut } = stay;
  return { calendarId, uid, listed, reference, phoneEnding, checkIn, checkOut };
}

/**
 * Makes one stay of two that are one booking. The other leaves every list, but its link and PIN now
 * open the kept one, and its calendar does not add it again.
 */
export async function mergeStays(tx: Tx, actor: Actor, id: string, otherId: string): Promise<void> {
  const kept = await lockStay(tx, actor, id);
  const other = await lockStay(tx, actor, otherId);
  const isPair = id !== otherId && kept.propertyId === other.propertyId && overlap(kept, other);
  if (!isLive(other) || !(other.replacesId === id || (isPair && isLive(kept)))) {
    throw new AppError('INVALID_INPUT', 'otherId: must be a stay that overlaps or replaces this.');
  }
  // So that a cancellation in the calendar reaches the stay that is kept.
  const takesSource = other.calendarId && (!kept.calendarId || other.replacesId === id);
  const either = Object.fromEntries(FROM_EITHER.map((name) => [name, kept[name] || other[name]]));
  const settled = { missingSince: null, isHeld: 0, replacesId: null, closesAt: '' } as const;
  const update = (stayId: string, changes: Partial<Stay>) =>
    tx.updateTable('stays').set(changes).where('id', '=', stayId).execute();

  await update(id, {
    ...(takesSource && sourceOf(other)),
    ...either,
    ...settled,
    status: 'confirmed',
    wasConfirmed: 1,
  });
  await update(otherId, {
    ...(takesSource && NO_SOURCE),
    ...settled,
    status: 'cancelled',
    wasConfirmed: 0,
    mergedIntoId: id,
  });
  const merged = tx.updateTable('stays').set({ mergedIntoId: id });
  await merged.where('mergedIntoId', '=', otherId).execute();
  await tx.updateTable('guests').set({ stayId: id }).where('stayId', '=', otherId).execute();
  tx.record({ type: 'stays.updated', propertyId: kept.propertyId });
}

/** The ids of the stays whose merged twin is still in its calendar. */
export async function listedTwinsAt(tx: Tx, propertyId: string): Promise<(string | null)[]> {
  const twins = await tx
    .selectFrom('stays')
    .select('mergedIntoId')
    .where('propertyId', '=', propertyId)
    .where('mergedIntoId', 'is not', null)
    .where('calendarId', 'is not', null)
    .where('missingSince', 'is', null)
    .execute();
  return twins.map(({ mergedIntoId }) => mergedIntoId);
}

/** Once a stay has vanished, a calendar that still lists its twin may add that again. */
export async function releaseTwins(tx: Tx, id: string): Promise<void> {
  await tx.updateTable('stays').set(NO_SOURCE).where('mergedIntoId', '=', id).execute();
}
