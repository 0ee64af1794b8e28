import type { Db } from '../../db/schema.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, notFound } from '../base/errors.ts';
import { type Actor, authorize, can, propertyIdsFor } from '../properties/permissions.ts';

// A tour or an extra is offered at one property, or at several of one owner.

const actionFor = (propertyIds: string[]) =>
  propertyIds.length > 1 ? 'shared:write' : 'offers:write';

export const mayEditOffer = (db: Db, actor: Actor, propertyIds: string[]): Promise<boolean> =>
  can(db, actor, actionFor(propertyIds), propertyIds[0] ?? '');

export async function assertMayEditOffer(
  db: Db,
  actor: Actor,
  what: 'tour' | 'extra',
  propertyIds: string[],
): Promise<void> {
  if (await mayEditOffer(db, actor, propertyIds)) return;
  const visible = await propertyIdsFor(db, actor, 'offers:read').execute();
  if (!visible.some(({ id }) => propertyIds.includes(id))) throw notFound(what);
  throw new AppError('FORBIDDEN', 'Several properties share this, so only their owner edits it.');
}

/** Checks and records that an offer goes from some properties to others. Returns their one owner. */
export async function moveOffer(
  tx: Tx,
  actor: Actor,
  from: string[],
  to: string[],
): Promise<string> {
  const owners = new Set<string>();
  for (const id of to) owners.add((await authorize(tx, actor, actionFor(to), id)).ownerId);
  if (from[0]) owners.add((await authorize(tx, actor, 'offers:read', from[0])).ownerId);
  const [ownerId, another] = owners;
  if (another) throw new AppError('FORBIDDEN', 'This cannot move to another owner.');
  if (!ownerId) throw notFound('property');
  for (const propertyId of new Set([...from, ...to]))
    tx.record({ type: 'knowledge.updated', propertyId });
  return ownerId;
}

/** Offers a new property's guests the tours and extras of another. */
export async function copyOffers(tx: Tx, sourceId: string, propertyId: string): Promise<void> {
  for (const table of ['propertyTours', 'propertyExtras'] as const) {
    const links = await tx
      .selectFrom(table)
      .selectAll()
      .where('propertyId', '=', sourceId)
      .execute();
    for (const link of links)
      await tx
        .insertInto(table)
        .values({ ...link, propertyId })
        .execute();
  }
}
