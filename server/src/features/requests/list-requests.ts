import type { GuestRequest } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { propertyIdsOf } from '../properties/permissions.ts';

/** All of a user's requests, or only the open ones of one thread. */
export async function listRequests(
  db: Db,
  userId: string,
  threadId?: string,
): Promise<GuestRequest[]> {
  const all = db
    .selectFrom('requests')
    .innerJoin('properties', 'properties.id', 'requests.propertyId')
    .leftJoin('threads', 'threads.guestId', 'requests.guestId')
    .selectAll('requests')
    .select(['name', 'threads.id as threadId', 'startedAt'])
    .where('requests.propertyId', 'in', propertyIdsOf(db, userId))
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
    price: row.price ? JSON.parse(row.price) : null,
    property: { _id: row.propertyId, name: row.name },
    threadId: row.startedAt ? row.threadId : null,
  }));
}
