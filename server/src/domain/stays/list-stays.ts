import type { Stay } from '@porchlight/shared/contract';
import { looksLikeDoorCode } from '@porchlight/shared/rules/door-code';
import type { Db } from '../../db/schema.ts';
import { notFound } from '../base/errors.ts';
import { zoneOf } from '../properties/local-time.ts';
import { type Actor, type PropertyIds, propertyIdsFor } from '../properties/permissions.ts';
import { factsOf } from '../properties/properties.ts';
import { guestUrl } from './access-codes.ts';

interface Filter {
  id?: string;
  propertyId?: string;
  from?: string;
  to?: string;
  status?: Stay['status'];
}

async function propertiesWithCodeInFaq(db: Db, visible: PropertyIds): Promise<Set<string>> {
  const faqs = await db
    .selectFrom('propertyFaqs')
    .innerJoin('faqs', 'faqs.id', 'propertyFaqs.faqId')
    .select(['propertyId', 'question', 'answer'])
    .where('propertyId', 'in', visible)
    .where('visibility', '=', 'stay')
    .execute();
  const telling = faqs.filter(({ question, answer }) => looksLikeDoorCode(question, answer));
  return new Set(telling.map(({ propertyId }) => propertyId));
}

export async function listStays(
  db: Db,
  publicUrl: string,
  actor: Actor,
  { id, propertyId, from, to, status }: Filter,
): Promise<Stay[]> {
  const visible = propertyIdsFor(db, actor, 'stays:read');
  let query = db
    .selectFrom('stays')
    .innerJoin('properties', 'properties.id', 'stays.propertyId')
    .innerJoin('accessCodes', 'accessCodes.stayId', 'stays.id')
    .leftJoin('calendars', 'calendars.id', 'stays.calendarId')
    .selectAll('stays')
    .select(['name', 'timeZone', 'facts', 'shortId', 'source'])
    .where('stays.propertyId', 'in', visible);
  if (id !== undefined) query = query.where('stays.id', '=', id);
  if (propertyId) query = query.where('stays.propertyId', '=', propertyId);
  if (from) query = query.where('checkOut', '>=', from);
  if (to) query = query.where('checkIn', '<=', to);
  if (status) query = query.where('status', '=', status);
  const rows = await query.orderBy('checkIn').orderBy('name').limit(2000).execute();
  const covered = await propertiesWithCodeInFaq(db, visible);
  return rows.map((row) => ({
    ...row,
    _id: row.id,
    property: { _id: row.propertyId, name: row.name },
    timeZone: zoneOf(row),
    url: guestUrl(publicUrl, row.shortId),
    lacksDoorCode: !row.doorCode && !factsOf(row).doorCode && !covered.has(row.propertyId),
  }));
}

export async function showStay(db: Db, publicUrl: string, actor: Actor, id: string): Promise<Stay> {
  const [stay] = await listStays(db, publicUrl, actor, { id });
  if (!stay) throw notFound('stay');
  return stay;
}
