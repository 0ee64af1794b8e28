import type { Figures } from '@porchlight/shared/contract';
import { fromJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { DAY, fromNow } from '../../db/time.ts';
import type { PropertyIds } from '../../domain/properties/permissions.ts';

/** The start and end of a period of `days`: the current one, or one `back` from it. */
const span = (days: number, back: number) =>
  [fromNow(-(back + 1) * days * DAY), fromNow(-back * days * DAY)] as const;

/** Guests' threads with a message in a period. */
async function countThreads(db: Db, mine: PropertyIds, [start, end]: readonly [string, string]) {
  const { count } = await db
    .selectFrom('threads')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('propertyId', 'in', mine)
    .where('startedAt', '<=', end)
    .where('lastMessageAt', '>', start)
    // Only a thread that spans the whole period needs its messages looked at.
    .where(({ eb, or, exists, selectFrom }) =>
      or([
        eb('lastMessageAt', '<=', end),
        eb('startedAt', '>', start),
        exists(
          selectFrom('messages')
            .select('id')
            .whereRef('threadId', '=', 'threads.id')
            .where((message) => message.between('messages.createdAt', start, end)),
        ),
      ]),
    )
    .executeTakeFirstOrThrow();
  return count;
}

/** The sums approved in 30 days, by currency, largest first. Currencies are never added up. */
export async function revenueOf(db: Db, mine: PropertyIds, back: 0 | 1) {
  const approved = await db
    .selectFrom('requests')
    .select(['total', 'price'])
    .where('propertyId', 'in', mine)
    .where('total', '>', 0)
    .where((eb) => eb.between('decidedAt', ...span(30, back)))
    .execute();
  const sums = new Map<string, number>();
  for (const { total, price } of approved) {
    const currency = fromJson(price)?.currency ?? '';
    sums.set(currency, (sums.get(currency) ?? 0) + (total ?? 0));
  }
  return [...sums]
    .map(([currency, sum]) => ({ currency, amount: Number(sum.toFixed(3)) }))
    .sort((a, b) => b.amount - a.amount);
}

/** `back` is 0 for now, and 1 for the period before. */
export async function countFigures(
  db: Db,
  mine: PropertyIds,
  back: 0 | 1,
  currency: string | undefined,
): Promise<Figures> {
  const { properties } = await db
    .selectFrom('properties')
    .select((eb) => eb.fn.countAll<number>().as('properties'))
    .where('id', 'in', mine)
    .where('createdAt', '<=', fromNow(-back * 30 * DAY))
    .executeTakeFirstOrThrow();
  const { bookings } = await db
    .selectFrom('stays')
    .select((eb) => eb.fn.countAll<number>().as('bookings'))
    .where('propertyId', 'in', mine)
    .where('status', '=', 'confirmed')
    .where((eb) => eb.between('createdAt', ...span(30, back)))
    .executeTakeFirstOrThrow();
  return {
    properties,
    // A guest has one thread, and a stay's guests count as one.
    activeGuests: await countThreads(db, mine, span(7, back)),
    conversations: await countThreads(db, mine, span(30, back)),
    bookings,
    totalRevenue:
      (await revenueOf(db, mine, back)).find((sum) => sum.currency === currency)?.amount ?? 0,
  };
}

export async function firstSteps(db: Db, mine: PropertyIds) {
  const done = await db
    .selectNoFrom(({ exists, selectFrom }) => [
      exists(selectFrom('properties').select('id').where('id', 'in', mine)).as('property'),
      exists(selectFrom('propertyFaqs').select('faqId').where('propertyId', 'in', mine)).as('faqs'),
      exists(
        selectFrom('accessCodes')
          .select('id')
          .where('propertyId', 'in', mine)
          .where('stayId', 'is', null),
      ).as('code'),
      exists(
        selectFrom('threads')
          .select('id')
          .where('propertyId', 'in', mine)
          .where('lastMessageAt', 'is not', null),
      ).as('chat'),
    ])
    .executeTakeFirstOrThrow();
  // SQLite answers with 0 and 1.
  return {
    property: Boolean(done.property),
    faqs: Boolean(done.faqs),
    code: Boolean(done.code),
    chat: Boolean(done.chat),
  };
}
