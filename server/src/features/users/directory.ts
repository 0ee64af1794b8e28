import type { ListedUser } from '@porchlight/shared/contract';
import { contains } from '../../db/contains.ts';
import type { Db } from '../../db/schema.ts';
import { nameKey } from '../../domain/accounts/accounts.ts';
import { presentUser } from '../../domain/accounts/present-user.ts';

export async function listUsers(db: Db): Promise<ListedUser[]> {
  const rows = await db
    .selectFrom('users')
    .leftJoin('properties', 'properties.ownerId', 'users.id')
    .selectAll('users')
    .select((eb) => eb.fn.count<number>('properties.id').as('propertyCount'))
    .groupBy('users.id')
    .orderBy('usernameKey')
    .execute();
  return rows.map((row) => ({ ...presentUser(row), propertyCount: row.propertyCount }));
}

/** By name only: matching addresses or phones would let them be probed letter by letter. */
export async function searchUsers(db: Db, callerId: string, term: string) {
  const rows = await db
    .selectFrom('users')
    .select(['id', 'username', 'fullName'])
    .where('id', '!=', callerId)
    .where('verifiedAt', 'is not', null)
    .where((eb) =>
      eb.or([contains('usernameKey', nameKey(term)), contains('fullName', nameKey(term))]),
    )
    // Shortest first, so that a name typed in full is never crowded out by longer ones.
    .orderBy((eb) => eb.fn('length', ['usernameKey']))
    .orderBy('usernameKey')
    .limit(10)
    .execute();
  return rows.map(({ id, ...names }) => ({ _id: id, ...names }));
}
