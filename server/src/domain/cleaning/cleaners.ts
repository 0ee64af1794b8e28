import type { Cleaner, CleanerInput } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { byName } from '@porchlight/shared/rules/names';
import type { Db, Row } from '../../db/schema.ts';
import { newId, newToken } from '../../db/secrets.ts';
import { now } from '../../db/time.ts';
import { lockAccount } from '../accounts/accounts.ts';
import type { Listener, Tx } from '../base/changes.ts';
import { AppError, accountFull, noHomes, notFound } from '../base/errors.ts';
import { groupsOfEach, linkGroups, type Move, setGroups } from '../properties/groups.ts';
import { authorize, propertyIdsFor, type UserActor } from '../properties/permissions.ts';

export const cleanerCalendarUrl = (publicUrl: string, { calendarToken }: Row<'cleaners'>) =>
  `${publicUrl}/api/cleaner-calendars/${calendarToken}.ics`;

/** The links open all of a cleaner's homes, so a manager has only those that they made themselves. */
const isKeptBy = ({ ownerId, addedBy }: Row<'cleaners'>, { id }: UserActor) =>
  id === ownerId || id === addedBy;

export async function homesOfCleaner(db: Db, cleanerId: string): Promise<string[]> {
  const homes = await db
    .selectFrom('propertyCleaners')
    .select('propertyId')
    .where('cleanerId', '=', cleanerId)
    .execute();
  return homes.map(({ propertyId }) => propertyId);
}

const groupSubject = ({ ownerId, id }: Pick<Row<'cleaners'>, 'ownerId' | 'id'>) =>
  ({ ownerId, kind: 'cleaner', id }) as const;

function cleanersKnownTo(db: Db, user: UserActor) {
  const homes = db
    .selectFrom('propertyCleaners')
    .where('propertyId', 'in', propertyIdsFor(db, user, 'cleaning:read'));
  const cleaners = db
    .selectFrom('cleaners')
    .selectAll()
    .where((eb) => eb.or([eb('ownerId', '=', user.id), eb('id', 'in', homes.select('cleanerId'))]));
  return { homes, cleaners };
}

export async function listCleaners(db: Db, publicUrl: string, user: UserActor): Promise<Cleaner[]> {
  const { homes, cleaners } = cleanersKnownTo(db, user);
  const links = await homes.selectAll().execute();
  const groupsOfCleaner = await groupsOfEach(db, user.id, 'cleaner');
  return (await cleaners.execute()).sort(byName).map((cleaner) => ({
    ...cleaner,
    _id: cleaner.id,
    propertyIds: links
      .filter(({ cleanerId }) => cleanerId === cleaner.id)
      .map(({ propertyId }) => propertyId),
    groupIds: groupsOfCleaner(cleaner.id),
    url: isKeptBy(cleaner, user) ? `${publicUrl}/clean/${cleaner.token}` : null,
    calendarUrl: isKeptBy(cleaner, user) ? cleanerCalendarUrl(publicUrl, cleaner) : null,
  }));
}

async function editableCleaner(db: Db, user: UserActor, id: string): Promise<Row<'cleaners'>> {
  const cleaner = await cleanersKnownTo(db, user)
    .cleaners.where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('cleaner'));
  if (isKeptBy(cleaner, user)) return cleaner;
  throw new AppError('FORBIDDEN', 'Only the owner, or whoever added this cleaner, can do this.');
}

export async function moveCleaner(
  tx: Tx,
  cleanerId: string,
  { joined, left }: Move,
): Promise<void> {
  if (joined.length > 0) {
    await tx
      .insertInto('propertyCleaners')
      .values(joined.map((propertyId) => ({ propertyId, cleanerId, since: now() })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  if (left.length === 0) return;
  await tx
    .deleteFrom('propertyCleaners')
    .where('cleanerId', '=', cleanerId)
    .where('propertyId', 'in', left)
    .execute();
  await tx
    .updateTable('tasks')
    .set({ cleanerId: null })
    .where('cleanerId', '=', cleanerId)
    .where('propertyId', 'in', left)
    .execute();
}

/** Adds a cleaner, or replaces `existingId`. Returns their id. */
export async function saveCleaner(
  tx: Tx,
  user: UserActor,
  { name, language, ...where }: CleanerInput,
  existingId?: string,
): Promise<string> {
  await lockAccount(tx, user.id);
  const before = existingId === undefined ? undefined : await editableCleaner(tx, user, existingId);
  const id = before?.id ?? newId();
  const had = await homesOfCleaner(tx, id);
  const propertyIds = await linkGroups(tx, groupSubject({ ownerId: user.id, id }), where, had);
  if (propertyIds.length === 0) throw noHomes();

  const owners = new Set(before ? [before.ownerId] : where.groupIds?.length ? [user.id] : []);
  for (const propertyId of propertyIds)
    owners.add((await authorize(tx, user, 'cleaning:write', propertyId)).ownerId);
  const [ownerId = '', another] = owners;
  if (another) throw new AppError('INVALID_INPUT', 'propertyIds: must all have the same owner.');
  const others = await tx
    .selectFrom('cleaners')
    .select('id')
    .where('ownerId', '=', ownerId)
    .execute();
  if (!before && others.length >= LIMITS.cleaners) throw accountFull(LIMITS.cleaners, 'cleaners');

  // An owner who saves a manager's cleaner takes them over, since they may have given them more homes.
  const details = { name, language, addedBy: user.id };
  await tx
    .insertInto('cleaners')
    .values({ ...details, id, ownerId, token: newToken(), calendarToken: newToken() })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(details))
    .execute();
  await moveCleaner(tx, id, {
    joined: propertyIds,
    left: had.filter((it) => !propertyIds.includes(it)),
  });
  return id;
}

export async function deleteCleaner(tx: Tx, user: UserActor, id: string): Promise<void> {
  await setGroups(tx, groupSubject(await editableCleaner(tx, user, id)), []);
  await tx.deleteFrom('cleaners').where('id', '=', id).execute();
}

/** A manager who has left must not keep the way in through a link that they made. */
export const withdrawCleaners: Listener<'manager.removed'> = async (
  tx,
  { userId, propertyIds },
) => {
  const theirs = await tx
    .selectFrom('cleaners')
    .select('id')
    .where('addedBy', '=', userId)
    .execute();
  for (const { id } of theirs) await moveCleaner(tx, id, { joined: [], left: propertyIds });
};

export const findCleanerBy = (db: Db, by: 'token' | 'calendarToken', token: string) =>
  db.selectFrom('cleaners').selectAll().where(by, '=', token).executeTakeFirst();
