import type { Parsed } from '@porchlight/shared/contract';
import type { Row } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { dateAt } from '../properties/local-time.ts';
import { invalidPhone, storedPhone } from '../properties/phone.ts';
import { lockProperty } from '../properties/properties.ts';
import type { Caller } from './callers.ts';
import { withAddress } from './edit-stays.ts';
import type { GuestStay } from './guests.ts';

// What a stay's own guests may change about it.

export function stayOf(caller: Caller, kind: 'stay' | 'booking'): GuestStay {
  const stay = caller.kind === 'guest' && caller[kind];
  if (!stay) throw notFound('stay');
  return stay;
}

async function change(tx: Tx, { id, propertyId }: Row<'stays'>, changes: Partial<Row<'stays'>>) {
  await tx.updateTable('stays').set(changes).where('id', '=', id).execute();
  tx.record({ type: 'stays.updated', propertyId });
}

/** A contact that is left empty keeps what the host knows. */
export async function sendForm(
  tx: Tx,
  stay: GuestStay,
  {
    arrivalTime,
    guestCount,
    language,
    guestEmail,
    guestPhone,
  }: Parsed<'POST /ai/stay/form', 'body'>,
): Promise<void> {
  const { arrivalForm } = await lockProperty(tx, stay.propertyId);
  if (arrivalForm === 'off') throw new AppError('FORBIDDEN', 'This property asks for no form.');
  // The property's country says nothing about where its guests are from.
  if (guestPhone && !/^\(?(\+|00)/.test(guestPhone)) throw invalidPhone('guestPhone');
  await change(tx, stay, {
    arrivalTime,
    guestCount,
    language,
    ...withAddress(stay, guestEmail || undefined),
    guestPhone: storedPhone('guestPhone', guestPhone?.replace(/^\(?00/, '+'), null) || undefined,
    formSentAt: stay.formSentAt ?? now(),
  });
}

/** It leaves the window open: one mistaken tap must not lock the others out. */
export async function setLeft(tx: Tx, stay: GuestStay, hasLeft: boolean): Promise<void> {
  const { id: stayId, propertyId } = stay;
  if (dateAt(await lockProperty(tx, propertyId)) < stay.checkIn)
    throw new AppError('INVALID_INPUT', 'hasLeft: the stay has not begun.');
  await change(tx, stay, { leftAt: hasLeft ? (stay.leftAt ?? now()) : null });
  if (hasLeft && !stay.leftAt) tx.record({ type: 'stay.left', propertyId, stayId });
}

export async function stopMail(tx: Tx, stay: Row<'stays'>): Promise<void> {
  await lockProperty(tx, stay.propertyId);
  await change(tx, stay, { mailStoppedAt: stay.mailStoppedAt ?? now() });
}
