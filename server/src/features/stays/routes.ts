import { serverText } from '@porchlight/shared/i18n/server-texts';
import { ApiError } from '../../http/api-error.ts';
import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { sayMoment } from '../properties/local-time.ts';
import { managedProperty } from '../properties/permissions.ts';
import { addStay, editStay } from './edit-stays.ts';
import { listStays, listToday, showStay } from './list-stays.ts';
import { unlockStay } from './unlock.ts';

export function stayRoutes(route: Router, context: Context): void {
  const { db, bus } = context;

  route('GET /api/stays', ({ caller, query }) => listStays(context, caller.id, query));

  route('GET /api/stays/today', ({ caller }) => listToday(context, caller.id));

  route('POST /api/stays', async ({ caller, body }) => {
    await managedProperty(db, caller.id, body.propertyId);
    const id = await addStay(db, body);
    await bus.publish(`property:${body.propertyId}`);
    return showStay(context, caller.id, id);
  });

  route('PUT /api/stays/:id', async ({ caller, params: { id }, body }) => {
    const { property } = await showStay(context, caller.id, id);
    await editStay(db, { id, propertyId: property._id }, body);
    await bus.publish(`property:${property._id}`);
    return showStay(context, caller.id, id);
  });

  route('GET /api/stays/:id/welcome', async ({ caller, params, query: { language } }) => {
    const stay = await showStay(context, caller.id, params.id);
    const greeting = stay.guestName
      ? serverText(language, 'welcome.helloName', { name: stay.guestName })
      : serverText(language, 'welcome.hello');
    const body = serverText(language, 'welcome.body', {
      property: stay.property.name,
      link: stay.url,
      pin: stay.pin,
      time: sayMoment(stay, stay.opensAt, language),
    });
    return { message: `${greeting}\n\n${body}` };
  });

  route('POST /ai/unlock', async ({ caller, body, request }) => {
    if (caller.kind !== 'guest' || caller.clearance === 'public') {
      throw new ApiError('FORBIDDEN', "A PIN works only with the property's QR code or link.");
    }
    await unlockStay(db, caller, body.pin, request.ip);
    return DONE;
  });
}
