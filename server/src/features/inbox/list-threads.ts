import type { InboxQuery, Reply } from '@porchlight/shared/contract';
import { fold } from '@porchlight/shared/rules/fold';
import { sql } from 'kysely';
import { contains, holds } from '../../db/contains.ts';
import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import {
  describeThreads,
  isUnread,
  threadsOf,
} from '../../domain/conversations/describe-threads.ts';
import { openQuestions } from '../../domain/conversations/open-questions.ts';
import { PRIORITY } from '../../domain/conversations/thread-state.ts';
import { membersOf } from '../../domain/properties/groups.ts';
import { type Actor, propertyIdsFor } from '../../domain/properties/permissions.ts';

const PAGE_SIZE = 25;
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
  { filter, propertyId, groupId, search, page }: InboxQuery,
): Promise<Reply<'GET /api/inbox'>> {
  let query = threadsOf(db, user).select('id');
  if (propertyId) query = query.where('propertyId', '=', propertyId);
  if (groupId) query = query.where('propertyId', 'in', membersOf(db, [groupId]));
  if (filter === 'mine') query = query.where('assigneeId', '=', user.id);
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
