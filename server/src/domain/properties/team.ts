import type { Person } from '@porchlight/shared/contract';
import { byName } from '@porchlight/shared/rules/names';
import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { lockAccount } from '../accounts/accounts.ts';
import { nameOf } from '../accounts/present-user.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import { groupsOf, homesIn, type Move, setGroups } from './groups.ts';

export async function moveManager(tx: Tx, userId: string, { joined, left }: Move): Promise<void> {
  if (joined.length > 0) {
    await tx
      .insertInto('managers')
      .values(joined.map((propertyId) => ({ propertyId, userId, createdAt: now() })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  if (left.length > 0) {
    await tx
      .deleteFrom('managers')
      .where('userId', '=', userId)
      .where('propertyId', 'in', left)
      .execute();
    tx.record({ type: 'manager.removed', userId, propertyIds: left });
  }
  tx.record({ type: 'team.updated', userId });
}

/** They manage these homes and those of these groups, and each that joins one later. */
export async function addManager(
  tx: Tx,
  ownerId: string,
  userId: string,
  { propertyIds, groupIds }: Record<'propertyIds' | 'groupIds', string[]>,
): Promise<void> {
  await lockAccount(tx, ownerId);
  const manager = { ownerId, kind: 'manager', id: userId } as const;
  await setGroups(tx, manager, [...(await groupsOf(tx, manager)), ...groupIds]);
  const joined = [...new Set([...propertyIds, ...(await homesIn(tx, groupIds))])];
  await moveManager(tx, userId, { joined, left: [] });
}

/** From one of an owner's homes, or from all. They stop following its groups, or the next home to join would bring them back. */
export async function removeManager(
  tx: Tx,
  userId: string,
  from: { propertyId: string } | { ownerId: string },
): Promise<void> {
  const homes = await tx
    .selectFrom('managers')
    .innerJoin('properties', 'properties.id', 'managers.propertyId')
    .select(['propertyId', 'ownerId'])
    .where((eb) => eb.and({ userId, ...from }))
    .execute();
  const ownerId = 'ownerId' in from ? from.ownerId : (homes[0]?.ownerId ?? '');
  await lockAccount(tx, ownerId);
  const manager = { ownerId, kind: 'manager', id: userId } as const;
  const groupIds = await groupsOf(tx, manager);
  if (homes.length === 0 && ('propertyId' in from || groupIds.length === 0))
    throw notFound('manager of this property');

  const kept: string[] = [];
  for (const id of groupIds) {
    if ('propertyId' in from && !(await homesIn(tx, [id])).includes(from.propertyId)) kept.push(id);
  }
  await setGroups(tx, manager, kept);
  await moveManager(tx, userId, { joined: [], left: homes.map(({ propertyId }) => propertyId) });
}

export async function peopleOf(db: Db, userIds: string[]): Promise<Person[]> {
  const users = await db
    .selectFrom('users')
    .select(['id', 'fullName', 'username'])
    .where('id', 'in', ['', ...userIds])
    .execute();
  return users.map((user) => ({ _id: user.id, name: nameOf(user) })).sort(byName);
}

/** An owner's managers, once for each home. */
export const managersOf = (db: Db, ownerId: string) =>
  db
    .selectFrom('managers')
    .innerJoin('properties', 'properties.id', 'managers.propertyId')
    .select('userId')
    .where('ownerId', '=', ownerId);

/** Those for whom a user manages, once for each home. */
export const ownersFor = (db: Db, userId: string) =>
  db
    .selectFrom('managers')
    .innerJoin('properties', 'properties.id', 'managers.propertyId')
    .select('ownerId')
    .where('managers.userId', '=', userId);
