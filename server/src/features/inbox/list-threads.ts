import type { InboxQuery, InboxThread, Reply } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import { type ExpressionBuilder, sql } from 'kysely';
import { contains, holds } from '../../db/contains.ts';
import type { Db, Tables } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { openQuestions } from '../../domain/conversations/open-questions.ts';
import { presentToHost } from '../../domain/conversations/present-message.ts';
import { isPaused, PRIORITY, stateOf } from '../../domain/conversations/thread-state.ts';
import { type Action, type Actor, propertyIdsFor } from '../../domain/properties/permissions.ts';

const PAGE_SIZE = 25;
const EXCERPT_CHARACTERS = 200;

/** The threads in which a guest has spoken. A preview never starts in this sense. */
export function threadsOf(db: Db, actor: Actor, action: Action = 'inbox:read') {
  return db
    .selectFrom('threads')
    .where('threads.propertyId', 'in', propertyIdsFor(db, actor, action))
    .where('startedAt', 'is not', null);
}

function isUnread(eb: ExpressionBuilder<Tables, 'threads'>, userId: string) {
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
    .selectAll('threads')
    .select(['name', 'label', 'guestName'])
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
    }));
}

/** By their stay's name, or their access code's label. */
function guestsCalled(db: Db, actor: Actor, word: string) {
  const codes = db
    .selectFrom('accessCodes')
    .where('propertyId', 'in', propertyIdsFor(db, actor, 'inbox:read'))
    .where(contains('label', word));
  const guests = db.selectFrom('guests').select('id');
  return guests
    .where('accessCodeId', 'in', codes.select('id'))
    .unionAll(guests.where('stayId', 'in', codes.select('stayId')));
}

export async function listThreads(
  db: Db,
  user: SignedInUser,
  { filter, propertyId, search, page }: InboxQuery,
): Promise<Reply<'GET /api/inbox'>> {
  let query = threadsOf(db, user).select('id');
  if (propertyId) query = query.where('propertyId', '=', propertyId);
  if (filter === 'waiting') query = query.where('priority', '>', PRIORITY.none);
  if (filter === 'emergency') query = query.where('priority', '=', PRIORITY.emergency);
  if (filter === 'person') query = query.where('pausedUntil', '>', now());
  if (filter === 'unread') query = query.where((eb) => isUnread(eb, user.id));
  for (const word of search?.split(/\s+/).filter(Boolean).slice(0, 5) ?? []) {
    query = query.where(({ eb, exists, or, selectFrom }) =>
      or([
        exists(
          selectFrom('searchTexts')
            .select('threadId')
            .whereRef('threadId', '=', 'threads.id')
            .where(holds('text', fold(word))),
        ),
        eb('guestId', 'in', guestsCalled(db, user, word)),
      ]),
    );
  }
  const found = await query
    .orderBy('priority', 'desc')
    .orderBy('lastMessageAt', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE)
    .execute();
  const ids = found.slice(0, PAGE_SIZE).map(({ id }) => id);
  return { threads: await describeThreads(db, user.id, ids), hasMore: found.length > PAGE_SIZE };
}

export function countWaiting(db: Db, user: SignedInUser): Promise<Reply<'GET /api/inbox/counts'>> {
  const count = sql<number>`count(*)`.as('count');
  return threadsOf(db, user)
    .where('priority', '>', PRIORITY.none)
    .select((eb) => [
      eb.fn.countAll<number>().as('waiting'),
      eb.fn.countAll<number>().filterWhere(isUnread(eb, user.id)).as('unread'),
      eb.fn.countAll<number>().filterWhere('priority', '=', PRIORITY.emergency).as('emergencies'),
      eb.fn.countAll<number>().filterWhere('priority', '=', PRIORITY.urgent).as('urgent'),
      db
        .selectFrom('requests')
        .select(count)
        .where('propertyId', 'in', propertyIdsFor(db, user, 'inbox:read'))
        .where('status', '=', 'open')
        .as('requests'),
      openQuestions(db, user).select(count).as('questions'),
    ])
    .$narrowType<{ requests: number; questions: number }>()
    .executeTakeFirstOrThrow();
}
