import type { Activity } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { type Actor, propertyIdsFor } from '../../domain/properties/permissions.ts';

const LENGTH = 20;

/** Guests' messages, each with what came of it. */
export const exchanges = (db: Db) =>
  db
    .selectFrom('threads')
    .innerJoin('properties', 'properties.id', 'threads.propertyId')
    .innerJoin('messages as reply', 'reply.threadId', 'threads.id')
    .innerJoin('messages as asked', 'asked.id', 'reply.replyTo')
    .select(['asked.createdAt as time', 'reply.outcome']);

export async function recentActivity(db: Db, actor: Actor): Promise<Activity[]> {
  // The newest messages can only be in the threads that were active last.
  const latestThreads = db
    .selectFrom('threads')
    .select('id')
    .where('propertyId', 'in', propertyIdsFor(db, actor, 'inbox:read'))
    .where('startedAt', 'is not', null)
    .orderBy('lastMessageAt', 'desc')
    .limit(LENGTH);
  const rows = await exchanges(db)
    .select(['asked.id', 'asked.threadId', 'asked.content as text'])
    .select(['threads.propertyId', 'name'])
    .where('reply.threadId', 'in', latestThreads)
    .orderBy('reply.createdAt', 'desc')
    .orderBy('reply.position', 'desc')
    .limit(LENGTH)
    .execute();
  return rows.map(({ id, propertyId, name, outcome, ...row }) => ({
    ...row,
    _id: id,
    outcome: outcome ?? 'host',
    property: { _id: propertyId, name },
  }));
}
