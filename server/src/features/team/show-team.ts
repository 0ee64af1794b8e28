import type { Team } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { routesTo } from '../../domain/accounts/alert-settings.ts';
import { rotaOf } from '../../domain/properties/duty.ts';
import { groupsOfEach } from '../../domain/properties/groups.ts';
import { propertyIdsOf } from '../../domain/properties/properties.ts';
import { managersOf, ownersFor, peopleOf } from '../../domain/properties/team.ts';

async function ownShiftsOf(db: Db, userId: string): Promise<Team['ownShifts']> {
  const owners = await ownersFor(db, userId).distinct().execute();
  const all: Team['ownShifts'] = [];
  for (const { _id, name } of await peopleOf(
    db,
    owners.map(({ ownerId }) => ownerId),
  )) {
    const rota = await rotaOf(db, _id);
    if (rota?.shifts.length)
      all.push({
        ...rota,
        owner: name,
        shifts: rota.shifts.filter((shift) => shift.userId === userId),
      });
  }
  return all;
}

export async function showTeam(db: Db, ownerId: string): Promise<Team> {
  const managed = await managersOf(db, ownerId).select('properties.id').execute();
  const owned = await propertyIdsOf(db, ownerId);
  const groupsOfManager = await groupsOfEach(db, ownerId, 'manager');
  // Someone whose groups are empty for now manages nothing, and must still be there to be removed.
  const followers = await db
    .selectFrom('groupLinks')
    .innerJoin('propertyGroups', 'propertyGroups.id', 'groupLinks.groupId')
    .select('subjectId as userId')
    .where((eb) => eb.and({ ownerId, kind: 'manager' }))
    .execute();

  const people: Team['people'] = [];
  const managerIds = [...new Set([...managed, ...followers].map(({ userId }) => userId))];
  for (const person of [...(await peopleOf(db, [ownerId])), ...(await peopleOf(db, managerIds))]) {
    const theirs = managed.filter(({ userId }) => userId === person._id);
    people.push({
      ...person,
      propertyIds: person._id === ownerId ? owned : theirs.map(({ id }) => id),
      groupIds: groupsOfManager(person._id),
      isReachable: (await routesTo(db, person._id)).length > 0,
    });
  }
  return { rota: await rotaOf(db, ownerId), people, ownShifts: await ownShiftsOf(db, ownerId) };
}
