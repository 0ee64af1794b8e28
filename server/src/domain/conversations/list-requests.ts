import type { GuestRequest } from '@porchlight/shared/contract';
import { isLive } from '@porchlight/shared/rules/stay-status';
import { fromJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { type Actor, propertyIdsFor } from '../properties/permissions.ts';

const allRequests = (db: Db) =>
  db
    .selectFrom('requests')
    .innerJoin('properties', 'properties.id', 'requests.propertyId')
    .innerJoin('guests', 'guests.id', 'requests.guestId')
    .leftJoin('threads', 'threads.guestId', 'requests.guestId')
    .leftJoin('accessCodes', 'accessCodes.id', 'guests.accessCodeId')
    .leftJoin('stays', 'stays.id', 'guests.stayId')
    .selectAll('requests')
    .select(['name', 'threads.id as threadId', 'startedAt', 'label', 'type'])
    .select(['guestName', 'reference', 'checkIn', 'checkOut', 'stays.status as stayStatus']);

async function present(query: ReturnType<typeof allRequests>): Promise<GuestRequest[]> {
  const rows = await query.orderBy('requests.createdAt', 'desc').execute();
  return rows.map(({ checkIn, checkOut, stayStatus: status, ...row }) => ({
    ...row,
    _id: row.id,
    price: fromJson(row.price) ?? null,
    property: { _id: row.propertyId, name: row.name },
    threadId: row.startedAt ? row.threadId : null,
    guest: {
      label: row.guestName || row.reference || row.label || '',
      isVisitor: row.type === 'embed',
      stay:
        checkIn && checkOut && status
          ? { checkIn, checkOut, isCancelled: !isLive({ status }) }
          : null,
    },
  }));
}

/** All the requests that an actor may read, or only the open ones of one thread. */
export function listRequests(db: Db, actor: Actor, threadId?: string): Promise<GuestRequest[]> {
  const all = allRequests(db)
    .where('requests.propertyId', 'in', propertyIdsFor(db, actor, 'inbox:read'))
    .orderBy((eb) => eb('requests.status', '=', 'open'), 'desc')
    .limit(200);
  return present(
    threadId ? all.where('threads.id', '=', threadId).where('requests.status', '=', 'open') : all,
  );
}

export const listTourRequests = (db: Db, propertyId: string): Promise<GuestRequest[]> =>
  present(
    allRequests(db)
      .where('requests.propertyId', '=', propertyId)
      .where('kind', '=', 'tour')
      .limit(50),
  );

export async function findRequest(db: Db, id: string): Promise<GuestRequest | undefined> {
  return (await present(allRequests(db).where('requests.id', '=', id)))[0];
}
