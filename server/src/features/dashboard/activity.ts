import type { Activity } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { type Actor, propertyIdsFor } from '../../domain/properties/permissions.ts';

const LENGTH = 20;

export async function recentActivity(db: Db, actor: Actor): Promise<Activity[]> {
  // The newest messages can only be in the threads that were active last.
  const latestThreads = db
    .selectFrom('threads')
    .select('id')
    .where('propertyId', 'in', propertyIdsFor(db, actor, 'inbox:read'))
    .where('startedAt', 'is not', null)
    .orderBy('lastMessageAt', 'desc')
    .limit(LENGTH);
  const rows = await db
    .selectFrom('messages as reply')
    .innerJoin('messages as question', 'question.id', 'reply.replyTo')
    .innerJoin('threads', 'threads.id', 'reply.threadId')
    .innerJoin('properties', 'properties.id', 'threads.propertyId')
    .select([
      'question.id',
      'question.content',
      'question.threadId',
      'question.createdAt',
      'reply.outcome',
      'threads.propertyId',
      'name',
    ])
    .where('reply.threadId', 'in', latestThreads)
    .orderBy('reply.createdAt', 'desc')
    .orderBy('reply.position', 'desc')
    .limit(LENGTH)
    .execute();
  return rows.map((row) => ({
    _id: row.id,
    threadId: row.threadId,
    text: row.content,
    outcome: row.outcome ?? 'host',
    property: { _id: row.propertyId, name: row.name },
    time: row.createdAt,
  }));
}
