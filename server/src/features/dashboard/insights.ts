import type { Insights } from '@porchlight/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../../db/schema.ts';
import { countLanguages } from '../../domain/conversations/guest-languages.ts';
import type { Period } from './period.ts';

const TOP_TOPICS = 8;
const count = sql<number>`count(*)`.as('count');

function median(values: number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [low, high] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

/** The index of the day that holds `time`. The days' starts ascend, so they can be bisected. */
function dayOf(time: string, dates: Period['dates']): number {
  let [low, high] = [0, dates.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((dates[middle]?.start ?? '') <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

export async function readInsights(
  db: Db,
  { properties, start, dates }: Period,
): Promise<Insights> {
  const threads = db
    .selectFrom('threads')
    .where('propertyId', 'in', properties)
    .where('startedAt', '>=', start);
  const messagesWith = (column: 'topic' | 'helpful' | 'waitedSeconds') =>
    db
      .selectFrom('messages')
      .where('propertyId', 'in', properties)
      .where('createdAt', '>=', start)
      .where(column, 'is not', null);

  const [started, ratedDown, languages, topics, ratings, replies] = await Promise.all([
    threads
      .select(['id', 'startedAt', 'wasEscalated'])
      .$narrowType<{ startedAt: string }>()
      .execute(),
    messagesWith('helpful').select('threadId').where('helpful', '=', 0).execute(),
    countLanguages(threads),
    messagesWith('topic')
      .select(['topic', count])
      .groupBy('topic')
      .orderBy('count', 'desc')
      .orderBy('topic')
      .limit(TOP_TOPICS)
      .$narrowType<{ topic: string }>()
      .execute(),
    messagesWith('helpful')
      .select(({ fn }) => [
        fn.countAll<number>().as('rated'),
        fn.countAll<number>().filterWhere('helpful', '=', 1).as('ratedHelpful'),
      ])
      .executeTakeFirstOrThrow(),
    messagesWith('waitedSeconds')
      .select(['createdAt', 'waitedSeconds'])
      .$narrowType<{ waitedSeconds: number }>()
      .execute(),
  ]);

  const days = dates.map(({ date }) => ({
    date,
    conversations: 0,
    notEscalated: 0,
    waits: [] as number[],
  }));
  const letDown = new Set(ratedDown.map(({ threadId }) => threadId));
  const wasAnswered = ({ id, wasEscalated }: (typeof started)[number]) =>
    !wasEscalated && !letDown.has(id);
  for (const thread of started) {
    const day = days[dayOf(thread.startedAt, dates)];
    if (!day) continue;
    day.conversations += 1;
    day.notEscalated += Number(wasAnswered(thread));
  }
  for (const { createdAt, waitedSeconds } of replies) {
    days[dayOf(createdAt, dates)]?.waits.push(waitedSeconds);
  }
  return {
    ...ratings,
    conversations: started.length,
    notEscalated: started.filter(wasAnswered).length,
    replySeconds: median(replies.map(({ waitedSeconds }) => waitedSeconds)),
    days: days.map(({ waits, ...day }) => ({ ...day, replySeconds: median(waits) })),
    topics,
    ...languages,
  };
}
