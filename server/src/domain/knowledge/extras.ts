import type { Extra, ExtraInput, Offer } from '@porchlight/shared/contract';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import type { Tx } from '../base/changes.ts';
import { type Actor, type PropertyIds, propertyIdsFor } from '../properties/permissions.ts';
import { mayLeave, type Reader } from './gate.ts';
import { assertMayEditOffer, mayEditOffer, moveOffer } from './offers.ts';

export async function extrasAt(db: Db, propertyIds: PropertyIds): Promise<Offer[]> {
  const linked = db
    .selectFrom('propertyExtras')
    .select('extraId')
    .where('propertyId', 'in', propertyIds);
  const rows = await db
    .selectFrom('extras')
    .selectAll()
    .where('id', 'in', linked)
    .orderBy('id')
    .execute();
  return rows.map(({ id, details }) => ({ ...fromJson(details), _id: id }));
}

/** Extras are for guests. A website's visitor is offered none. */
export async function extrasFor(
  db: Db,
  reader: Reader & { property: Row<'properties'> },
): Promise<Offer[]> {
  return mayLeave({ visibility: 'guest' }, reader, 'chat')
    ? extrasAt(db, [reader.property.id])
    : [];
}

async function propertiesOfExtra(db: Db, extraId: string): Promise<string[]> {
  const links = await db
    .selectFrom('propertyExtras')
    .select('propertyId')
    .where('extraId', '=', extraId)
    .execute();
  return links.map(({ propertyId }) => propertyId);
}

export async function listExtras(db: Db, actor: Actor): Promise<Extra[]> {
  const visible = propertyIdsFor(db, actor, 'offers:read');
  const visibleIds = (await visible.execute()).map(({ id }) => id);
  const extras: Extra[] = [];
  for (const extra of await extrasAt(db, visible)) {
    const propertyIds = await propertiesOfExtra(db, extra._id);
    extras.push({
      ...extra,
      // A manager is not told of the owner's other properties.
      propertyIds: propertyIds.filter((id) => visibleIds.includes(id)),
      canEdit: await mayEditOffer(db, actor, propertyIds),
    });
  }
  return extras;
}

/** Adds an extra, or replaces `existingId`. */
export async function saveExtra(
  tx: Tx,
  actor: Actor,
  { propertyIds: wanted, ...details }: ExtraInput,
  existingId?: string,
): Promise<Offer> {
  const row = { id: existingId ?? newId(), details: toJson(details) };
  const [before, after] = [await propertiesOfExtra(tx, row.id), [...new Set(wanted)]];
  if (existingId !== undefined) await assertMayEditOffer(tx, actor, 'extra', before);
  await tx
    .insertInto('extras')
    .values({ ...row, ownerId: await moveOffer(tx, actor, before, after) })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  await tx.deleteFrom('propertyExtras').where('extraId', '=', row.id).execute();
  const links = after.map((propertyId) => ({ propertyId, extraId: row.id }));
  await tx.insertInto('propertyExtras').values(links).execute();
  return { ...details, _id: row.id };
}

export async function deleteExtra(tx: Tx, actor: Actor, id: string): Promise<void> {
  const before = await propertiesOfExtra(tx, id);
  await assertMayEditOffer(tx, actor, 'extra', before);
  await moveOffer(tx, actor, before, []);
  await tx.deleteFrom('extras').where('id', '=', id).execute();
}

export async function deleteUnlinkedExtras(db: Db): Promise<void> {
  const linked = db.selectFrom('propertyExtras').select('extraId');
  await db.deleteFrom('extras').where('id', 'not in', linked).execute();
}
