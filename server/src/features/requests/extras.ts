import type { Extra, ExtraDetails, ExtraInput, Offer } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { notFound } from '../../http/api-error.ts';
import { propertyIdsOf } from '../properties/permissions.ts';
import { assertMayEdit, mayEdit, ownerOfAll } from '../properties/sharing.ts';

function extrasAt(db: Db, propertyIds: string[] | ReturnType<typeof propertyIdsOf>) {
  const linked = db
    .selectFrom('propertyExtras')
    .select('extraId')
    .where('propertyId', 'in', propertyIds);
  return db.selectFrom('extras').selectAll().where('id', 'in', linked).orderBy('id');
}

const asOffer = ({ id, details }: { id: string; details: string }): Offer => ({
  ...(JSON.parse(details) as ExtraDetails),
  _id: id,
});

export async function offersAt(db: Db, propertyId: string): Promise<Offer[]> {
  return (await extrasAt(db, [propertyId]).execute()).map(asOffer);
}

async function propertiesOf(db: Db, extraId: string): Promise<string[]> {
  const links = await db
    .selectFrom('propertyExtras')
    .select('propertyId')
    .where('extraId', '=', extraId)
    .execute();
  return links.map(({ propertyId }) => propertyId);
}

export async function listExtras(db: Db, userId: string): Promise<Extra[]> {
  const mine = (await propertyIdsOf(db, userId).execute()).map(({ id }) => id);
  const extras: Extra[] = [];
  for (const row of await extrasAt(db, propertyIdsOf(db, userId)).execute()) {
    const propertyIds = await propertiesOf(db, row.id);
    extras.push({
      ...asOffer(row),
      // A manager is not told of the owner's other properties.
      propertyIds: propertyIds.filter((id) => mine.includes(id)),
      canEdit: mayEdit(userId, { ownerId: row.ownerId, propertyIds }),
    });
  }
  return extras;
}

/** Returns the extra's owner. */
async function assertEditable(db: Db, userId: string, id: string): Promise<string> {
  const { ownerId } = await extrasAt(db, propertyIdsOf(db, userId))
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('extra'));
  assertMayEdit(userId, { ownerId, propertyIds: await propertiesOf(db, id) });
  return ownerId;
}

/** Adds an extra, or replaces `existingId`. */
export function saveExtra(
  db: Db,
  userId: string,
  { propertyIds: wanted, ...fields }: ExtraInput,
  existingId?: string,
): Promise<Offer> {
  const propertyIds = [...new Set(wanted)];
  const row = { id: existingId ?? newId(), details: JSON.stringify(fields) };
  return db.transaction().execute(async (tx) => {
    const earlier = existingId === undefined ? undefined : await assertEditable(tx, userId, row.id);
    await tx
      .insertInto('extras')
      .values({ ...row, ownerId: await ownerOfAll(tx, userId, propertyIds, earlier) })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    await tx.deleteFrom('propertyExtras').where('extraId', '=', row.id).execute();
    const links = propertyIds.map((propertyId) => ({ propertyId, extraId: row.id }));
    await tx.insertInto('propertyExtras').values(links).execute();
    return asOffer(row);
  });
}

export async function deleteExtra(db: Db, userId: string, id: string): Promise<void> {
  await assertEditable(db, userId, id);
  await db.deleteFrom('extras').where('id', '=', id).execute();
}
