import type { GuestRequest } from '@porchlight/shared/contract';
import { fromJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { type Actor, propertyIdsFor } from '../properties/permissions.ts';

/** All the requests that an actor may read, or only the open ones of one thread. */
export async function listRequests(
  db: Db,
  actor: Actor,
  threadId?: string,
): Promise<GuestRequest[]> {
  const all = db
    .selectFrom('requests')
    .innerJoin('properties', 'properties.id', 'requests.propertyId')
    .leftJoin('threads', 'threads.guestId', 'requests.guestId')
    .selectAll('requests')
    .select(['name', 'threads.id as threadId', 'startedAt'])
    .where('requests.propertyId', 'in', propertyIdsFor(db, actor, 'inbox:read'))
    .orderBy((eb) => eb('status', '=', 'open'), 'desc')
    .orderBy('requests.createdAt', 'desc')
    .limit(200);
  const rows = await (threadId
    ? all.where('threads.id', '=', threadId).where('status', '=', 'open')
    : all
  ).execute();
  return rows.map((row) => ({
    ...row,
    _id: row.id,
    price: fromJson(row.price) ?? null,
    property: { _id: row.propertyId, name: row.name },
    threadId: row.startedAt ? row.threadId : null,
  }));
}
