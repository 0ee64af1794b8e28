import type { Reply, Stay } from '@porchlight/shared/contract';
import { looksLikeDoorCode } from '@porchlight/shared/rules/door-code';
import type { Db } from '../../db/schema.ts';
import { notFound } from '../../http/api-error.ts';
import type { Context } from '../context.ts';
import { factsOf } from '../essentials/facts.ts';
import { dateAt, zoneOf } from '../properties/local-time.ts';
import { propertyIdsOf } from '../properties/permissions.ts';

interface Filter {
  id?: string;
  propertyId?: string;
  from?: string;
  to?: string;
  status?: Stay['status'];
}

async function propertiesWithCodeInFaq(db: Db, userId: string): Promise<Set<string>> {
  const faqs = await db
    .selectFrom('propertyFaqs')
    .innerJoin('faqs', 'faqs.id', 'propertyFaqs.faqId')
    .select(['propertyId', 'question', 'answer'])
    .where('propertyId', 'in', propertyIdsOf(db, userId))
    .where('visibility', '=', 'stay')
    .execute();
  const telling = faqs.filter(({ question, answer }) => looksLikeDoorCode(question, answer));
  return new Set(telling.map(({ propertyId }) => propertyId));
}

export async function listStays(
  { db, settings }: Context,
  userId: string,
  { id, propertyId, from, to, status }: Filter,
): Promise<Stay[]> {
  let query = db
    .selectFrom('stays')
    .innerJoin('properties', 'properties.id', 'stays.propertyId')
    .innerJoin('accessCodes', 'accessCodes.stayId', 'stays.id')
    .leftJoin('calendars', 'calendars.id', 'stays.calendarId')
    .selectAll('stays')
    .select(['name', 'timeZone', 'facts', 'shortId', 'source'])
    .where('stays.propertyId', 'in', propertyIdsOf(db, userId));
  if (id !== undefined) query = query.where('stays.id', '=', id);
  if (propertyId) query = query.where('stays.propertyId', '=', propertyId);
  if (from) query = query.where('checkOut', '>=', from);
  if (to) query = query.where('checkIn', '<=', to);
  if (status) query = query.where('status', '=', status);
  const rows = await query.orderBy('checkIn').orderBy('name').limit(2000).execute();
  const covered = await propertiesWithCodeInFaq(db, userId);
  return rows.map((row) => ({
    ...row,
    _id: row.id,
    property: { _id: row.propertyId, name: row.name },
    timeZone: zoneOf(row),
    url: `${settings.publicUrl}/guest-chat/${row.shortId}`,
    lacksDoorCode: !row.doorCode && !factsOf(row).doorCode && !covered.has(row.propertyId),
  }));
}

export async function showStay(context: Context, userId: string, id: string): Promise<Stay> {
  const [stay] = await listStays(context, userId, { id });
  if (!stay) throw notFound('stay');
  return stay;
}

export async function listToday(
  context: Context,
  userId: string,
): Promise<Reply<'GET /api/stays/today'>> {
  // No place is more than a day from UTC.
  const utc = { timeZone: null };
  const from = dateAt(utc, -1);
  const near = await listStays(context, userId, { from, to: dateAt(utc, 1), status: 'confirmed' });
  const unconfirmed = await listStays(context, userId, { from, status: 'unconfirmed' });
  return {
    arrivals: near.filter((stay) => stay.checkIn === dateAt(stay)),
    departures: near.filter((stay) => stay.checkOut === dateAt(stay)),
    unconfirmed: unconfirmed.filter((stay) => stay.checkOut > dateAt(stay)),
  };
}
