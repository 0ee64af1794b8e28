import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { managedProperty } from '../properties/permissions.ts';
import { addCalendar, listCalendars, showCalendar } from './calendars.ts';
import { syncCalendar } from './sync-calendar.ts';

const OUTBOUND = { perMinute: 120 };

export function calendarRoutes(route: Router, context: Context): void {
  const { db } = context;

  async function syncAndShow(userId: string, calendarId: string) {
    await syncCalendar(context, { calendarId });
    return showCalendar(db, userId, calendarId);
  }

  route('GET /api/calendars', ({ caller }) => listCalendars(db, caller.id));

  route(
    'POST /api/calendars',
    async ({ caller, body }) => {
      const property = await managedProperty(db, caller.id, body.propertyId);
      return syncAndShow(caller.id, await addCalendar(db, property, body.url));
    },
    OUTBOUND,
  );

  route(
    'POST /api/calendars/:id/sync',
    async ({ caller, params }) =>
      syncAndShow(caller.id, (await showCalendar(db, caller.id, params.id))._id),
    OUTBOUND,
  );

  route('DELETE /api/calendars/:id', async ({ caller, params }) => {
    const { _id } = await showCalendar(db, caller.id, params.id);
    await db.deleteFrom('calendars').where('id', '=', _id).execute();
    return DONE;
  });
}
