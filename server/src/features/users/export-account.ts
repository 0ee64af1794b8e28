import { fromJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { channelsOf } from '../../domain/accounts/alert-settings.ts';
import { presentUser } from '../../domain/accounts/present-user.ts';
import type { SignedInUser } from '../../domain/accounts/sessions.ts';
import { messagesOf } from '../../domain/conversations/history.ts';
import { presentToHost } from '../../domain/conversations/present-message.ts';
import { extrasAt } from '../../domain/knowledge/extras.ts';
import { readFaqs } from '../../domain/knowledge/faq-store.ts';
import { listNotices } from '../../domain/knowledge/notices.ts';
import { listSharedFaqs } from '../../domain/knowledge/shared-faqs.ts';
import { readLocalTours } from '../../domain/knowledge/tours.ts';
import { listProperties } from '../../domain/properties/list-properties.ts';
import { authorize } from '../../domain/properties/permissions.ts';
import { factsOf } from '../../domain/properties/properties.ts';
import { listAccessCodes, presentAccessCode } from '../../domain/stays/access-codes.ts';
import { listCalendars } from '../../domain/stays/calendars.ts';
import { listStays } from '../../domain/stays/list-stays.ts';
import type { Uses } from '../services.ts';

async function conversationsAt(db: Db, propertyId: string) {
  const threads = await db
    .selectFrom('threads')
    .select(['id', 'email'])
    .where('propertyId', '=', propertyId)
    .where('startedAt', 'is not', null)
    .orderBy('id')
    .execute();
  const conversations = [];
  for (const { id, email } of threads) {
    const rows = await messagesOf(db, id).orderBy('position').execute();
    conversations.push({ _id: id, email, messages: rows.map(presentToHost) });
  }
  return conversations;
}

/** The account and all that it owns. A property that it only manages is its owner's to export. */
export async function exportAccount(
  { db, publicUrl }: Uses<'db' | 'publicUrl'>,
  caller: SignedInUser,
) {
  const all = await listProperties(db, caller);
  const properties = [];
  for (const property of all.filter(({ owner }) => owner._id === caller.id)) {
    const propertyId = property._id;
    const row = await authorize(db, caller, 'property:export', propertyId);
    const codes = await listAccessCodes(db, propertyId);
    const requests = await db
      .selectFrom('requests')
      .select(['kind', 'title', 'note', 'price', 'total', 'status', 'createdAt', 'decidedAt'])
      .where('propertyId', '=', propertyId)
      .execute();
    properties.push({
      ...property,
      essentials: factsOf(row),
      notices: await listNotices(db, row),
      stays: await listStays(db, publicUrl, caller, { propertyId }),
      faqs: await readFaqs(db, propertyId),
      accessCodes: codes.map((code) => presentAccessCode(code, publicUrl)),
      tours: await readLocalTours(db, publicUrl, caller, { propertyId }),
      extras: await extrasAt(db, [propertyId]),
      requests: requests.map((request) => ({
        ...request,
        price: fromJson(request.price) ?? null,
      })),
      conversations: await conversationsAt(db, propertyId),
    });
  }
  const { email, webhook, devices } = await channelsOf(db, caller.id);
  return {
    exportedAt: now(),
    account: presentUser(caller.user),
    alerts: { email, webhookUrl: webhook?.url ?? null, devices: devices.length },
    properties,
    sharedFaqs: await listSharedFaqs(db, caller.id),
    calendars: await listCalendars(db, caller),
    manages: all
      .filter(({ owner }) => owner._id !== caller.id)
      .map(({ _id, name }) => ({ _id, name })),
  };
}
