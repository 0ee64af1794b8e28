import type { Details, PropertyInput } from '@porchlight/shared/contract';
import type { Facts } from '@porchlight/shared/rules/facts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { toFlag } from '../../db/tables/column-types.ts';
import { now } from '../../db/time.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { storedPhone } from './phone.ts';

export const factsOf = ({ facts }: Pick<Row<'properties'>, 'facts'>): Facts => fromJson(facts);
export const detailsOf = ({ details }: Pick<Row<'properties'>, 'details'>): Details =>
  fromJson(details);

function toColumns(
  { contactPublic, contactPhone, ...rest }: PropertyInput,
  country: string | null,
) {
  const phone = storedPhone('contactPhone', contactPhone, country);
  return { ...rest, contactPhone: phone, contactPublic: toFlag(contactPublic) };
}

/** The host's own emergency numbers are for one country, and go when that changes. */
export const leavingCountry = (before: string | null, after: string | null | undefined) =>
  before && after !== undefined && after !== before ? { emergencyNumbers: toJson({}) } : {};

export async function createProperty(
  db: Db,
  owner: Row<'users'>,
  input: PropertyInput,
): Promise<Row<'properties'>> {
  if (!owner.canCreateProperties) {
    throw new AppError('FORBIDDEN', 'This account manages properties by invitation only.');
  }
  return db
    .insertInto('properties')
    .values({
      ...toColumns(input, input.country ?? null),
      id: newId(),
      ownerId: owner.id,
      language: input.language ?? owner.language,
      createdAt: now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function updateProperty(
  tx: Tx,
  { id, country }: Row<'properties'>,
  input: PropertyInput,
): Promise<void> {
  await lockProperty(tx, id);
  const columns = toColumns(input, input.country === undefined ? country : input.country);
  await tx
    .updateTable('properties')
    .set({ ...columns, ...leavingCountry(country, input.country) })
    .where('id', '=', id)
    .execute();
  tx.record({ type: 'property.updated', propertyId: id });
}

export async function updateGuestPage(
  tx: Tx,
  id: string,
  changes: Partial<Pick<Row<'properties'>, 'arrivalForm' | 'reviewUrl'>>,
): Promise<Row<'properties'>> {
  const { arrivalForm, reviewUrl } = await lockProperty(tx, id);
  tx.record({ type: 'property.updated', propertyId: id });
  if (changes.arrivalForm === 'required' && arrivalForm !== 'required')
    tx.record({ type: 'form.required', propertyId: id });
  return tx
    .updateTable('properties')
    .set({ arrivalForm, reviewUrl, ...changes })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function copyProperty(
  tx: Tx,
  owner: Row<'users'>,
  source: Row<'properties'>,
  names: { name: string; location: string },
  copied: { facts: Facts; details: Details },
): Promise<string> {
  const { propertyType, language, country, timeZone } = source;
  const { contactName, contactPhone, contactPublic, opensHoursBefore, platformSafe } = source;
  const details = { ...names, propertyType, language, country, timeZone };
  const { id } = await createProperty(tx, owner, details);
  await tx
    .updateTable('properties')
    .set({ contactName, contactPhone, contactPublic, opensHoursBefore, platformSafe })
    .set({ facts: toJson(copied.facts), details: toJson(copied.details) })
    .set({ arrivalForm: source.arrivalForm })
    .set({ wifiHidden: source.wifiHidden, emergencyNumbers: source.emergencyNumbers })
    .where('id', '=', id)
    .execute();
  return id;
}

export async function deleteProperty(tx: Tx, { id, ownerId }: Row<'properties'>): Promise<void> {
  await tx.deleteFrom('properties').where('id', '=', id).execute();
  tx.record({ type: 'property.deleted', propertyId: id, ownerId });
  tx.record({ type: 'data.erased' });
}

/** Holds a property's row for the rest of the transaction, raising one of its versions if asked to. */
export function lockProperty(
  tx: Db,
  id: string,
  raise?: 'faqVersion' | 'factsVersion',
): Promise<Row<'properties'>> {
  const column = raise ?? 'faqVersion';
  return tx
    .updateTable('properties')
    .set((eb) => ({ [column]: eb(column, '+', raise ? 1 : 0) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('property'));
}

export async function propertyIdsOf(db: Db, ownerId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('properties')
    .select('id')
    .where('ownerId', '=', ownerId)
    .execute();
  return rows.map(({ id }) => id);
}

/** For work that is already known to concern this property. A caller's claim goes through `authorize`. */
export function findProperty(db: Db, id: string): Promise<Row<'properties'>> {
  const property = db.selectFrom('properties').selectAll().where('id', '=', id);
  return property.executeTakeFirstOrThrow(() => notFound('property'));
}
