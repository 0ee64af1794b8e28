import type { Complete } from '../../assistant/phrasing/phrase-reply.ts';
import type { Db, Row } from '../../db/schema.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import type { Context } from '../context.ts';

type Counts = Omit<Row<'llmUsage'>, 'day' | 'subject'>;

const EVERYONE = 'all';
const KEPT_DAYS = 30;

/** Adds to a subject's counts for today, and returns its calls so far. */
async function count(
  db: Db,
  subject: string,
  { calls = 0, fallbacks = 0, tokens = 0 }: Partial<Counts>,
): Promise<number> {
  const row = await db
    .insertInto('llmUsage')
    .values({ day: now().slice(0, 10), subject, calls, fallbacks, tokens })
    .onConflict((conflict) =>
      conflict.columns(['day', 'subject']).doUpdateSet((eb) => ({
        calls: eb('llmUsage.calls', '+', calls),
        fallbacks: eb('llmUsage.fallbacks', '+', fallbacks),
        tokens: eb('llmUsage.tokens', '+', tokens),
      })),
    )
    .returning('calls')
    .executeTakeFirstOrThrow();
  return row.calls;
}

/** Takes one call from today's caps. A thread over its own cap takes nothing from its property's. */
export async function withinCaps(
  { db, settings }: Context,
  propertyId: string,
  threadId?: string,
): Promise<boolean> {
  if (!settings.rateLimits) return true;
  if (threadId && (await count(db, threadId, { calls: 1 })) > settings.llmCaps.guest) return false;
  return (await count(db, propertyId, { calls: 1 })) <= settings.llmCaps.property;
}

/** Runs `work` with the language model, and notes for the admin what it cost and whether it failed. */
export async function metered<T>(
  { db, llm }: Context,
  work: (complete: Complete) => Promise<T>,
): Promise<T> {
  if (!llm) throw new Error('No language model is set up: LLM_BASE_URL is missing.');
  const counts = { calls: 1, fallbacks: 1, tokens: 0 };
  const addTokens = (tokens: number) => {
    counts.tokens += tokens;
  };
  try {
    const result = await work((prompt) => llm.stream(prompt, addTokens));
    counts.fallbacks = 0;
    return result;
  } finally {
    if ((await count(db, EVERYONE, counts)) === 1) {
      await db
        .deleteFrom('llmUsage')
        .where('day', '<', fromNow(-KEPT_DAYS * DAY))
        .execute();
    }
  }
}

export function usageByDay(db: Db) {
  return db
    .selectFrom('llmUsage')
    .selectAll()
    .where('subject', '=', EVERYONE)
    .orderBy('day', 'desc')
    .limit(KEPT_DAYS)
    .execute();
}
