import type { ExtraDetails, ExtraInput, TourDetails, TourInput } from '@porchlight/shared/contract';
import { sql } from 'kysely';
import { fromJson, type Json, toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, noHomes, notFound } from '../base/errors.ts';
import { groupsOf, linkGroups, type Move, setGroups } from '../properties/groups.ts';
import {
  type Actor,
  authorize,
  can,
  propertyIdsFor,
  type UserActor,
} from '../properties/permissions.ts';
import { mapWords, type OfferKind, type OfferWords } from './offer-words.ts';

// A tour or an extra is offered at one property, or at several of one owner.

const TABLES = {
  tour: { offers: 'tours', links: 'propertyTours', column: 'tourId' },
  extra: { offers: 'extras', links: 'propertyExtras', column: 'extraId' },
} as const;

const actionFor = (propertyIds: string[], groupIds: string[] = []) =>
  propertyIds.length > 1 || groupIds.length > 0 ? 'shared:write' : 'offers:write';

/** Where an offer is, as far as this actor is told, and whether they may edit it. */
export async function describeOffer(db: Db, actor: Actor, kind: OfferKind, id: string) {
  const { offers, links, column } = TABLES[kind];
  const offer = await db
    .selectFrom(offers)
    .select('ownerId')
    .where('id', '=', id)
    .executeTakeFirst();
  const groupIds = await groupsOf(db, { ownerId: offer?.ownerId ?? '', kind, id });
  const rows = await db
    .selectFrom(links)
    .select((eb) => [
      'propertyId',
      eb('propertyId', 'in', propertyIdsFor(db, actor, 'offers:read')).as('isVisible'),
    ])
    .where(db.dynamic.ref(column), '=', id)
    .execute();
  const all = rows.map(({ propertyId }) => propertyId);
  return {
    propertyIds: all.filter((_, at) => rows[at]?.isVisible),
    groupIds,
    canEdit: await can(db, actor, actionFor(all, groupIds), all[0] ?? ''),
  };
}

/** Takes an offer away from its properties, and returns them with their owner. */
async function withdraw(tx: Tx, actor: Actor, kind: OfferKind, id: string) {
  const { offers, links, column } = TABLES[kind];
  // An update that changes nothing locks the row, so a second editor waits and sees the first's links.
  const offer = await tx
    .updateTable(offers)
    .set((eb) => ({ ownerId: eb.ref('ownerId') }))
    .where('id', '=', id)
    .returning('ownerId')
    .executeTakeFirst();
  const { propertyIds, canEdit } = await describeOffer(tx, actor, kind, id);
  if (!offer || propertyIds.length === 0) throw notFound(kind);
  if (!canEdit)
    throw new AppError('FORBIDDEN', 'Several properties share this, so only their owner edits it.');
  await tx.deleteFrom(links).where(tx.dynamic.ref(column), '=', id).execute();
  for (const propertyId of propertyIds) tx.record({ type: 'knowledge.updated', propertyId });
  return { ownerId: offer.ownerId, propertyIds };
}

/** Adds an offer, or replaces `existingId`. Returns its id. */
export async function saveOffer(
  tx: Tx,
  actor: UserActor,
  kind: OfferKind,
  { propertyIds: named, groupIds, ...details }: ExtraInput | Omit<TourInput, 'photoIds'>,
  existingId?: string,
): Promise<string> {
  const { offers, links, column } = TABLES[kind];
  // The route's schema has matched the details to the kind, which the compiler cannot follow.
  const row = { id: existingId ?? newId(), details: toJson(details as TourDetails & ExtraDetails) };
  const before = existingId === undefined ? undefined : await withdraw(tx, actor, kind, row.id);
  const subject = { ownerId: actor.id, kind, id: row.id };
  const propertyIds = await linkGroups(
    tx,
    subject,
    { propertyIds: named, groupIds },
    before?.propertyIds ?? [],
  );
  if (propertyIds.length === 0) throw noHomes();
  const owners = new Set(before ? [before.ownerId] : []);
  for (const propertyId of propertyIds) {
    owners.add((await authorize(tx, actor, actionFor(propertyIds, groupIds), propertyId)).ownerId);
    tx.record({ type: 'knowledge.updated', propertyId });
  }
  const [ownerId = '', another] = owners;
  if (another) throw new AppError('FORBIDDEN', 'This cannot move to another owner.');
  await tx
    .insertInto(offers)
    .values({ ...row, ownerId })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  await tx
    .insertInto(links)
    .values(propertyIds.map((propertyId) => ({ propertyId, [column]: row.id })))
    .execute();
  return row.id;
}

/** The offers of one kind at a property, each with whether other properties have it too. */
export async function offersAt(db: Db, kind: OfferKind, propertyId: string) {
  const { offers, links, column } = TABLES[kind];
  const linked = db.selectFrom(links).select(sql.ref<string>(column).as('id'));
  const rows = await db
    .selectFrom(offers)
    .select(['id', 'details'])
    .select((eb) => eb('id', 'in', linked.where('propertyId', '!=', propertyId)).as('isShared'))
    .where('id', 'in', linked.where('propertyId', '=', propertyId))
    .orderBy('id')
    .execute();
  return rows.map(({ id, details, isShared }) => {
    const words: OfferWords = fromJson<TourDetails | ExtraDetails>(details);
    return { ...words, id, isShared: Boolean(isShared) };
  });
}

export async function rewordOffer(
  tx: Tx,
  kind: OfferKind,
  id: string,
  reword: (text: string) => string,
): Promise<void> {
  const { offers } = TABLES[kind];
  const stored = tx.selectFrom(offers).select('details').where('id', '=', id);
  const { details } = await stored
    .$castTo<{ details: Json<TourDetails & ExtraDetails> }>()
    .executeTakeFirstOrThrow();
  const reworded = toJson(mapWords(fromJson(details), reword));
  await tx.updateTable(offers).set({ details: reworded }).where('id', '=', id).execute();
}

export async function deleteOffer(
  tx: Tx,
  actor: Actor,
  kind: OfferKind,
  id: string,
): Promise<void> {
  const { ownerId } = await withdraw(tx, actor, kind, id);
  await setGroups(tx, { ownerId, kind, id }, []);
  await tx.deleteFrom(TABLES[kind].offers).where('id', '=', id).execute();
}

/** Gives a new property the offers of another. */
export async function copyOffers(tx: Tx, sourceId: string, propertyId: string): Promise<void> {
  for (const { links } of Object.values(TABLES)) {
    const originals = tx.selectFrom(links).selectAll().where('propertyId', '=', sourceId);
    const copies = (await originals.execute()).map((link) => ({ ...link, propertyId }));
    if (copies.length > 0) await tx.insertInto(links).values(copies).execute();
  }
}

/** One that a group has waits for the next home to join it. */
export async function deleteUnlinkedOffers(db: Db): Promise<void> {
  const grouped = db.selectFrom('groupLinks').select('subjectId');
  for (const { offers, links, column } of Object.values(TABLES)) {
    const linked = db.selectFrom(links).select(sql.ref<string>(column).as('id'));
    await db
      .deleteFrom(offers)
      .where('id', 'not in', linked)
      .where('id', 'not in', grouped)
      .execute();
  }
}

export async function moveOffer(
  tx: Tx,
  kind: OfferKind,
  id: string,
  { joined, left }: Move,
): Promise<void> {
  const { links, column } = TABLES[kind];
  await tx
    .deleteFrom(links)
    .where(tx.dynamic.ref(column), '=', id)
    .where('propertyId', 'in', [...joined, ...left, ''])
    .execute();
  if (joined.length > 0)
    await tx
      .insertInto(links)
      .values(joined.map((propertyId) => ({ propertyId, [column]: id })))
      .execute();
}
