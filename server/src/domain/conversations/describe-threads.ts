import type { InboxThread } from '@porchlight/shared/contract';
import type { ExpressionBuilder } from 'kysely';
import { sql } from 'kysely';
import type { Db, Tables } from '../../db/schema.ts';
import type { Action, Actor } from '../properties/permissions.ts';
import { propertyIdsFor } from '../properties/permissions.ts';
import { presentToHost } from './present-message.ts';
import { isPaused, PRIORITY, stateOf } from './thread-state.ts';

const EXCERPT_CHARACTERS = 200;

/** The threads in which a guest has spoken. A preview never starts in this sense. */
export function threadsOf(db: Db, actor: Actor, action: Action = 'inbox:read') {
  return db
    .selectFrom('threads')
    .where('threads.propertyId', 'in', propertyIdsFor(db, actor, action))
    .where('startedAt', 'is not', null);
}

export function isUnread(eb: ExpressionBuilder<Tables, 'threads'>, userId: string) {
  const read = eb
    .selectFrom('threadReads')
    .select('position')
    .whereRef('threadId', '=', 'threads.id')
    .where('threadReads.userId', '=', userId);
  return eb('messageCount', '>', eb.fn.coalesce(read, sql<number>`0`));
}

/** The message that made a thread urgent or an emergency, while it is one. */
function alarmIn(eb: ExpressionBuilder<Tables, 'threads'>) {
  const alert = eb
    .case('threads.priority')
    .when(PRIORITY.emergency)
    .then('emergency' as const)
    .when(PRIORITY.urgent)
    .then('urgent' as const)
    .end();
  return eb
    .selectFrom('messages as reply')
    .innerJoin('messages as asked', 'asked.id', 'reply.replyTo')
    .select('asked.id')
    .where('threads.priority', '>=', PRIORITY.urgent)
    .whereRef('reply.threadId', '=', 'threads.id')
    .whereRef('reply.createdAt', '>=', 'threads.waitingSince')
    .where('reply.alert', '=', alert)
    .orderBy('reply.position')
    .limit(1);
}

/** The start of each of these messages as the team reads it, by its thread. */
async function excerptsOf(db: Db, messageIds: string[]): Promise<Map<string, string>> {
  const rows = await db
    .selectFrom('messages')
    .selectAll()
    .where('id', 'in', ['', ...messageIds])
    .execute();
  return new Map(
    rows.map((row) => [row.threadId, presentToHost(row).content.slice(0, EXCERPT_CHARACTERS)]),
  );
}

export async function describeThreads(
  db: Db,
  userId: string,
  ids: string[],
): Promise<InboxThread[]> {
  const rows = await db
    .selectFrom('threads')
    .select((eb) => [
      isUnread(eb, userId).as('isUnread'),
      eb
        .selectFrom('messages')
        .select('id')
        .whereRef('threadId', '=', 'threads.id')
        .where('replyTo', 'is', null)
        .where('author', '!=', 'timer')
        .orderBy('position', 'desc')
        .limit(1)
        .as('lastId'),
      alarmIn(eb).as('alarmId'),
    ])
    .innerJoin('properties', 'properties.id', 'threads.propertyId')
    .innerJoin('guests', 'guests.id', 'threads.guestId')
    .leftJoin('accessCodes', 'accessCodes.id', 'guests.accessCodeId')
    .leftJoin('stays', 'stays.id', 'guests.stayId')
    .leftJoin('users', 'users.id', 'threads.assigneeId')
    .selectAll('threads')
    .select(['name', 'label', 'guestName', 'fullName', 'username'])
    .where('threads.id', 'in', ['', ...ids])
    .execute();
  const excerpts = await excerptsOf(
    db,
    rows.map(({ alarmId, lastId }) => alarmId ?? lastId ?? ''),
  );
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((row) => ({
      _id: row.id,
      property: { _id: row.propertyId, name: row.name },
      state: stateOf(row),
      isUrgent: row.priority === PRIORITY.urgent,
      hasTrouble: row.troubleSince !== null,
      isVisitor: row.isVisitor === 1,
      label: row.guestName || row.label || '',
      language: row.language,
      isOtherLanguage: row.isOtherLanguage === 1,
      waitingSince: row.waitingSince,
      pausedUntil: isPaused(row) ? row.pausedUntil : null,
      lastMessageAt: row.lastMessageAt ?? row.createdAt,
      excerpt: excerpts.get(row.id) ?? '',
      isUnread: Boolean(row.isUnread),
      position: row.messageCount,
      assignee: row.assigneeId
        ? { _id: row.assigneeId, name: row.fullName || (row.username ?? '') }
        : null,
    }));
}
