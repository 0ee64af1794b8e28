import type { Extra, ExtraDetails, Offer } from '@porchlight/shared/contract';
import type { Language } from '@porchlight/shared/i18n/languages';
import { fromJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { HOUR, now } from '../../db/time.ts';
import { AppError, notFound } from '../base/errors.ts';
import { type Actor, type PropertyIds, propertyIdsFor } from '../properties/permissions.ts';
import type { Guest } from '../stays/guests.ts';
import { momentOf } from '../stays/windows.ts';
import { type HomeReader, hideKnownCodes, mayLeave } from './gate.ts';
import { offersIn } from './in-language.ts';
import { describeOffer } from './offers.ts';

export async function extrasAt(
  db: Db,
  propertyIds: PropertyIds,
): Promise<(ExtraDetails & { _id: string })[]> {
  const links = db.selectFrom('propertyExtras').where('propertyId', 'in', propertyIds);
  const extras = db.selectFrom('extras').selectAll().where('id', 'in', links.select('extraId'));
  const rows = await extras.orderBy('id').execute();
  return rows.map(({ id, details }) => ({ ...fromJson(details), _id: id }));
}

type Customer = HomeReader & Pick<Guest, 'stay'> & { property: Row<'properties'> };

/** A website's visitor is offered no extras. */
const isCustomer = (reader: Customer) => mayLeave({ visibility: 'guest' }, reader, 'chat');

/** Undefined without a deadline, and for a guest whose dates we do not know. */
export function orderDeadline(
  { deadline }: Offer,
  { stay, property }: Customer,
): string | undefined {
  if (!deadline || !stay) return undefined;
  const end = Date.parse(momentOf(stay, deadline.before, property));
  return new Date(end - deadline.hours * HOUR).toISOString();
}

function isTooLate(extra: Offer, reader: Customer): boolean {
  const deadline = orderDeadline(extra, reader);
  return deadline !== undefined && deadline <= now();
}

/** Those that this guest can order now. */
export async function extrasFor(db: Db, reader: Customer, language?: Language): Promise<Offer[]> {
  if (!isCustomer(reader)) return [];
  const extras = (await extrasAt(db, [reader.property.id]))
    .filter((extra) => !isTooLate(extra, reader))
    .map(({ paymentUrl: _untilApproved, ...offer }) => offer);
  return offersIn(db, language, 'extra', extras, (text) => hideKnownCodes(text, reader));
}

/** With its payment link, which the request keeps for the approval. */
export async function extraToOrder(db: Db, reader: Customer, id: string) {
  const extra = (await extrasAt(db, [reader.property.id])).find(({ _id }) => _id === id);
  if (!extra || !isCustomer(reader)) throw notFound('extra');
  if (isTooLate(extra, reader))
    throw new AppError('ORDERS_CLOSED', 'The deadline for ordering this has passed.');
  return { ...extra, name: hideKnownCodes(extra.name, reader) };
}

export async function listExtras(db: Db, actor: Actor): Promise<Extra[]> {
  const extras: Extra[] = [];
  for (const extra of await extrasAt(db, propertyIdsFor(db, actor, 'offers:read')))
    extras.push({ ...extra, ...(await describeOffer(db, actor, 'extra', extra._id)) });
  return extras;
}
