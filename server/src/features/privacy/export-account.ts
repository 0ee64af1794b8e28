import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import type { UserCaller } from '../../http/caller.ts';
import { listAccessCodes, presentAccessCode } from '../access-codes/access-codes.ts';
import { channelsOf } from '../alerts/alert-settings.ts';
import { listCalendars } from '../calendars/calendars.ts';
import { presentToHost } from '../chat/present-message.ts';
import type { Context } from '../context.ts';
import { factsOf } from '../essentials/facts.ts';
import { listNotices } from '../essentials/notices.ts';
import { readFaqs } from '../faqs/faq-store.ts';
import { listSharedFaqs } from '../faqs/shared-faqs.ts';
import { listProperties } from '../properties/list-properties.ts';
import { managedProperty } from '../properties/permissions.ts';
import { offersAt } from '../requests/extras.ts';
import { listStays } from '../stays/list-stays.ts';
import { readLocalTours } from '../tours/local-tours.ts';
import { presentUser } from '../users/present-user.ts';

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
    const rows = await db
      .selectFrom('messages')
      .selectAll()
      .where('threadId', '=', id)
      .orderBy('position')
      .execute();
    conversations.push({ _id: id, email, messages: rows.map(presentToHost) });
  }
  return conversations;
}

/** The account and all that it owns. A property that it only manages is its owner's to export. */
export async function exportAccount(context: Context, caller: UserCaller) {
  const { db, settings } = context;
  const all = await listProperties(db, caller.id);
  const properties = [];
  for (const property of all.filter(({ owner }) => owner._id === caller.id)) {
    const propertyId = property._id;
    const row = await managedProperty(db, caller.id, propertyId);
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
      stays: await listStays(context, caller.id, { propertyId }),
      faqs: await readFaqs(db, propertyId),
      accessCodes: codes.map((code) => presentAccessCode(code, settings.publicUrl)),
      tours: await readLocalTours(context, caller, { propertyId }),
      extras: await offersAt(db, propertyId),
      requests: requests.map((request) => ({
        ...request,
        price: JSON.parse(request.price ?? 'null'),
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
    calendars: await listCalendars(db, caller.id),
    manages: all
      .filter(({ owner }) => owner._id !== caller.id)
      .map(({ _id, name }) => ({ _id, name })),
  };
}
