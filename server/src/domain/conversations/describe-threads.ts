import type { InboxThread } from '@porchlight/shared/contract';
import { type ExpressionBuilder, sql } from 'kysely';
import type { Db, Row, Tables } from '../../db/schema.ts';
import { type Action, type Actor, propertyIdsFor } from '../properties/permissions.ts';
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

/** The guests' messages in these threads, as `asked`, each beside its `reply`. */
export const exchangesIn = (db: Db, threadIds: string[]) =>
  db
    .selectFrom('threads')
    .innerJoin('messages as reply', 'reply.threadId', 'threads.id')
    .innerJoin('messages as asked', 'asked.id', 'reply.replyTo')
    .selectAll('asked')
    .where('threads.id', 'in', ['', ...threadIds]);

/** The messages that make these threads urgent or emergencies, or did until that was acknowledged. The newest first. */
export function alarmsIn(db: Db, threadIds: string[]) {
  return exchangesIn(db, threadIds)
    .where((eb) => eb('reply.createdAt', '>=', eb.fn.coalesce('alarmSince', 'waitingSince')))
    .where((eb) =>
      eb('reply.alert', '=', 'emergency').or(
        eb('reply.alert', '=', 'urgent').and('priority', '=', PRIORITY.urgent),
      ),
    )
    .orderBy('reply.position', 'desc')
    .execute();
}

export const excerptOf = (messages: Row<'messages'>[]): string =>
  [...new Set(messages.map((row) => presentToHost(row).content))]
    .join(' · ')
    .slice(0, EXCERPT_CHARACTERS);

/** What each thread is about as the team reads it: its emergencies, since a later one may be the graver, else the lock-out that began its wait, else its last message. */
async function excerptsOf(db: Db, threads: (Row<'threads'> & { lastId: string | null })[]) {
  const alarmed = threads.filter(
    ({ priority, alarmSince }) => priority >= PRIORITY.urgent || alarmSince,
  );
  const alarms =
    alarmed.length > 0
      ? await alarmsIn(
          db,
          alarmed.map(({ id }) => id),
        )
      : [];
  const last = await db
    .selectFrom('messages')
    .selectAll()
    .where('id', 'in', ['', ...threads.flatMap(({ lastId }) => lastId ?? [])])
    .execute();
  return ({ id, priority }: Row<'threads'>): string => {
    const isOwn = ({ threadId }: Row<'messages'>) => threadId === id;
    const own = alarms.filter(isOwn).slice(priority === PRIORITY.urgent ? -1 : 0);
    return excerptOf(own.length > 0 ? own : last.filter(isOwn));
  };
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
  const excerptIn = await excerptsOf(db, rows);
  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((row) => ({
      _id: row.id,
      property: { _id: row.propertyId, name: row.name },
      state: stateOf(row),
      isUrgent: row.priority === PRIORITY.urgent,
      isInsisted: row.insistedAt !== null,
      hasTrouble: row.troubleSince !== null,
      isVisitor: row.isVisitor === 1,
      label: row.guestName || row.label || '',
      language: row.language,
      isOtherLanguage: row.isOtherLanguage === 1,
      waitingSince: row.waitingSince,
      alarmSince: row.alarmSince,
      pausedUntil: isPaused(row) ? row.pausedUntil : null,
      lastMessageAt: row.lastMessageAt ?? row.createdAt,
      excerpt: excerptIn(row),
      isUnread: Boolean(row.isUnread),
      position: row.messageCount,
      assignee: row.assigneeId
        ? { _id: row.assigneeId, name: row.fullName || (row.username ?? '') }
        : null,
    }));
}
