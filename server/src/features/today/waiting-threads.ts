import type { ExpressionBuilder } from 'kysely';
import type { Db, Tables } from '../../db/schema.ts';
import {
  describeThreads,
  excerptOf,
  exchangesIn,
  threadsOf,
} from '../../domain/conversations/describe-threads.ts';
import { PRIORITY } from '../../domain/conversations/thread-state.ts';
import type { UserActor } from '../../domain/properties/permissions.ts';

const MAX_THREADS = 50;

/** Its request is listed with the buttons that decide it, so it is not listed twice. */
function waitsForRequestAlone({
  and,
  not,
  exists,
  selectFrom,
  eb,
}: ExpressionBuilder<Tables, 'threads'>) {
  return and([
    eb('priority', '=', PRIORITY.waiting),
    exists(
      selectFrom('requests')
        .select('id')
        .whereRef('guestId', '=', 'threads.guestId')
        .where('status', '=', 'open'),
    ),
    not(
      exists(
        selectFrom('messages')
          .select('id')
          .whereRef('threadId', '=', 'threads.id')
          .whereRef('createdAt', '>=', 'threads.waitingSince')
          .where('alert', 'is not', null),
      ),
    ),
  ]);
}

/** What each guest has asked a person in this wait. Their last message may be a mere "thanks". */
async function questionsIn(db: Db, threadIds: string[]) {
  const asked = await exchangesIn(db, threadIds)
    .where('priority', '=', PRIORITY.waiting)
    .where('alarmSince', 'is', null)
    .whereRef('reply.createdAt', '>=', 'waitingSince')
    .where('reply.alert', 'is not', null)
    .orderBy('asked.position')
    .execute();
  return (id: string) => excerptOf(asked.filter(({ threadId }) => threadId === id));
}

export async function waitingThreads(db: Db, user: UserActor) {
  const waiting = await threadsOf(db, user)
    .select('id')
    .where('priority', '>', PRIORITY.none)
    .where((eb) => eb.not(waitsForRequestAlone(eb)))
    .orderBy('priority', 'desc')
    .orderBy((eb) => eb('alarmSince', 'is', null))
    .orderBy((eb) => eb('insistedAt', 'is', null))
    .orderBy('waitingSince')
    .execute();
  const first = waiting.slice(0, MAX_THREADS).map(({ id }) => id);
  const askedIn = await questionsIn(db, first);
  const threads = (await describeThreads(db, user.id, first)).map((thread) => ({
    ...thread,
    excerpt: askedIn(thread._id) || thread.excerpt,
  }));
  return { threads, waiting: waiting.length };
}
