import type { GuestRequest, StayEnd } from '@porchlight/shared/contract';
import { isLive } from '@porchlight/shared/rules/stay-status';
import type { InferResult } from 'kysely';
import { fromJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { type Actor, propertyIdsFor } from '../properties/permissions.ts';
import { clockOf } from '../stays/windows.ts';

const allRequests = (db: Db) =>
  db
    .selectFrom('requests')
    .innerJoin('properties', 'properties.id', 'requests.propertyId')
    .innerJoin('guests', 'guests.id', 'requests.guestId')
    .leftJoin('threads', 'threads.guestId', 'requests.guestId')
    .leftJoin('accessCodes', 'accessCodes.id', 'guests.accessCodeId')
    .leftJoin('stays', 'stays.id', 'guests.stayId')
    .selectAll('requests')
    .select([
      'name',
      'facts',
      'guests.stayId',
      'threads.id as threadId',
      'startedAt',
      'label',
      'type',
    ])
    .select(['guestName', 'reference', 'checkIn', 'checkOut', 'stays.status as stayStatus']);

type Found = InferResult<ReturnType<typeof allRequests>>[number];

/** Tells, for a request to move a stay's time, when the other guests of that day come or go. */
async function limitsOf(db: Db, requests: Found[]) {
  const moving = requests.filter(({ moves, stayId }) => moves && stayId);
  const days = moving.flatMap((it) => (it.moves && it[it.moves]) ?? []);
  const stays =
    moving.length === 0
      ? []
      : await db
          .selectFrom('stays')
          .selectAll()
          .where(
            'propertyId',
            'in',
            moving.map(({ propertyId }) => propertyId),
          )
          .where((eb) => eb('checkIn', 'in', days).or('checkOut', 'in', days))
          .execute();
  return (request: Found, end: StayEnd) => {
    const theirs = end === 'checkIn' ? 'checkOut' : 'checkIn';
    const other = stays.find(
      (stay) =>
        isLive(stay) && stay.propertyId === request.propertyId && stay[theirs] === request[end],
    );
    return other ? { time: clockOf(other, theirs, request), guestName: other.guestName } : null;
  };
}

async function present(db: Db, query: ReturnType<typeof allRequests>): Promise<GuestRequest[]> {
  const rows = await query.orderBy('requests.createdAt', 'desc').execute();
  const limitOf = await limitsOf(db, rows);
  return rows.map((row) => ({
    ...row,
    move: row.moves && {
      end: row.moves,
      time: row.status === 'approved' ? row.approvedTime : row.usualTime,
      limit: limitOf(row, row.moves),
    },
    _id: row.id,
    price: fromJson(row.price) ?? null,
    property: { _id: row.propertyId, name: row.name },
    threadId: row.startedAt ? row.threadId : null,
    guest: {
      label: row.guestName || row.reference || row.label || '',
      isVisitor: row.type === 'embed',
      stay:
        row.checkIn && row.checkOut && row.stayStatus
          ? {
              checkIn: row.checkIn,
              checkOut: row.checkOut,
              isCancelled: !isLive({ status: row.stayStatus }),
            }
          : null,
    },
  }));
}

/** All the requests that an actor may read, or those of one thread. */
export function listRequests(db: Db, actor: Actor, threadId?: string): Promise<GuestRequest[]> {
  const all = allRequests(db)
    .where('requests.propertyId', 'in', propertyIdsFor(db, actor, 'inbox:read'))
    .orderBy((eb) => eb('requests.status', '=', 'open'), 'desc')
    .limit(200);
  return present(db, threadId ? all.where('threads.id', '=', threadId) : all);
}

/** The longest waiting first. */
export const listOpenRequests = (db: Db, actor: Actor): Promise<GuestRequest[]> =>
  present(
    db,
    allRequests(db)
      .where('requests.propertyId', 'in', propertyIdsFor(db, actor, 'inbox:read'))
      .where('requests.status', '=', 'open')
      .orderBy('requests.id')
      .limit(200),
  );

export const listTourRequests = (db: Db, propertyId: string): Promise<GuestRequest[]> =>
  present(
    db,
    allRequests(db)
      .where('requests.propertyId', '=', propertyId)
      .where('kind', '=', 'tour')
      .limit(50),
  );

export async function findRequest(db: Db, id: string): Promise<GuestRequest | undefined> {
  return (await present(db, allRequests(db).where('requests.id', '=', id)))[0];
}
