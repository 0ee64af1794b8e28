import type { Group, GroupInput } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { byName } from '@porchlight/shared/rules/names';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { lockAccount } from '../accounts/accounts.ts';
import type { Tx } from '../base/changes.ts';
import { AppError, accountFull, notFound } from '../base/errors.ts';
import { authorize, propertyIdsFor, type UserActor } from './permissions.ts';

type Kind = Row<'groupLinks'>['kind'];

/** Something that groups can have. A template's id, or a manager's, means another thing to each owner. */
export interface GroupSubject {
  ownerId: string;
  kind: Kind;
  id: string;
}

export interface Move {
  joined: string[];
  left: string[];
}

export const groupsOwnedBy = (db: Db, ownerId: string) =>
  db.selectFrom('propertyGroups').select('id').where('ownerId', '=', ownerId);

/** A subquery for the homes of these groups. */
export const membersOf = (db: Db, groupIds: string[]) =>
  db
    .selectFrom('groupMembers')
    .select('propertyId')
    .where('groupId', 'in', ['', ...groupIds]);

export async function homesIn(db: Db, groupIds: string[]): Promise<string[]> {
  if (groupIds.length === 0) return [];
  return (await membersOf(db, groupIds).distinct().execute()).map(({ propertyId }) => propertyId);
}

export async function assertOwnGroups(db: Db, ownerId: string, groupIds: string[]): Promise<void> {
  const own = await groupsOwnedBy(db, ownerId).execute();
  if (!groupIds.every((wanted) => own.some(({ id }) => id === wanted))) throw notFound('group');
}

const linksOfKind = (db: Db, ownerId: string, kind: Kind) =>
  db
    .selectFrom('groupLinks')
    .selectAll()
    .where('kind', '=', kind)
    .where('groupId', 'in', groupsOwnedBy(db, ownerId))
    .orderBy('groupId');

export async function groupsOf(db: Db, { ownerId, kind, id }: GroupSubject): Promise<string[]> {
  const links = await linksOfKind(db, ownerId, kind).where('subjectId', '=', id).execute();
  return links.map(({ groupId }) => groupId);
}

/** The same for all of an owner's subjects of one kind, by their id. */
export async function groupsOfEach(db: Db, ownerId: string, kind: Kind) {
  const links = await linksOfKind(db, ownerId, kind).execute();
  return (id: string) =>
    links.filter(({ subjectId }) => subjectId === id).map(({ groupId }) => groupId);
}

export async function setGroups(
  db: Db,
  { ownerId, kind, id }: GroupSubject,
  groupIds: string[],
): Promise<void> {
  await db
    .deleteFrom('groupLinks')
    .where((eb) => eb.and({ kind, subjectId: id }))
    .where('groupId', 'in', groupsOwnedBy(db, ownerId))
    .execute();
  const links = [...new Set(groupIds)].map((groupId) => ({ groupId, kind, subjectId: id }));
  if (links.length > 0) await db.insertInto('groupLinks').values(links).execute();
}

/**
 * Gives a subject the groups that were sent, and returns all the homes that it is to be at. A home
 * that is in one of its groups and has dropped it, as it may a shared FAQ, stays without.
 */
export async function linkGroups(
  tx: Tx,
  subject: GroupSubject,
  { propertyIds, groupIds }: { propertyIds: string[]; groupIds?: string[] },
  current: string[],
): Promise<string[]> {
  if (!groupIds) return [...new Set(propertyIds)];
  // A home that joins meanwhile would otherwise miss it.
  await lockAccount(tx, subject.ownerId);
  await assertOwnGroups(tx, subject.ownerId, groupIds);
  const before = await groupsOf(tx, subject);
  await setGroups(tx, subject, groupIds);
  const added = await homesIn(
    tx,
    groupIds.filter((id) => !before.includes(id)),
  );
  const kept = (await homesIn(tx, groupIds)).filter((id) => current.includes(id));
  return [...new Set([...propertyIds, ...added, ...kept])];
}

export async function listGroups(db: Db, user: UserActor): Promise<Group[]> {
  const members = await db
    .selectFrom('groupMembers')
    .selectAll()
    .where('propertyId', 'in', propertyIdsFor(db, user, 'property:read'))
    .execute();
  const groups = await db
    .selectFrom('propertyGroups')
    .selectAll()
    .where((eb) =>
      eb('ownerId', '=', user.id).or('id', 'in', [
        '',
        ...new Set(members.map(({ groupId }) => groupId)),
      ]),
    )
    .execute();
  return groups.sort(byName).map(({ id, ownerId, name }) => ({
    _id: id,
    name,
    isOwned: ownerId === user.id,
    propertyIds: members
      .filter(({ groupId }) => groupId === id)
      .map(({ propertyId }) => propertyId),
  }));
}

/** Adds a group, or changes `existingId`. What its homes gain and lose is the caller's to see to. */
export async function saveGroup(
  tx: Tx,
  owner: UserActor,
  input: Partial<GroupInput>,
  existingId?: string,
): Promise<Move & { group: Group }> {
  await lockAccount(tx, owner.id);
  const own = (await listGroups(tx, owner)).filter(({ isOwned }) => isOwned);
  const before = own.find(({ _id }) => _id === existingId);
  if (existingId !== undefined && !before) throw notFound('group');
  if (!before && own.length >= LIMITS.groups) throw accountFull(LIMITS.groups, 'groups');

  const { _id: id = newId(), propertyIds: had = [] } = before ?? {};
  const name = input.name ?? before?.name ?? '';
  if (own.some((other) => other !== before && fold(other.name) === fold(name)))
    throw new AppError('NAME_TAKEN', 'name: another group is called this.');
  const propertyIds = [...new Set(input.propertyIds ?? had)];
  const joined = propertyIds.filter((it) => !had.includes(it));
  const left = had.filter((it) => !propertyIds.includes(it));
  for (const propertyId of joined) await authorize(tx, owner, 'shared:write', propertyId);

  await tx
    .insertInto('propertyGroups')
    .values({ id, ownerId: owner.id, name })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }))
    .execute();
  await tx.deleteFrom('groupMembers').where('groupId', '=', id).execute();
  const members = propertyIds.map((propertyId) => ({ groupId: id, propertyId }));
  if (members.length > 0) await tx.insertInto('groupMembers').values(members).execute();
  return { joined, left, group: { _id: id, name, propertyIds, isOwned: true } };
}

export async function deleteGroup(db: Db, ownerId: string, id: string): Promise<void> {
  await db
    .deleteFrom('propertyGroups')
    .where((eb) => eb.and({ id, ownerId }))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('group'));
}
