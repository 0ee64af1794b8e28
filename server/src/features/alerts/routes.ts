import { serverText } from '@porchlight/shared/i18n/server-texts';
import { newId } from '../../db/secrets.ts';
import { DONE, type Router } from '../../http/router.ts';
import type { Context } from '../context.ts';
import { chooseChannels, routesTo, showAlertSettings, subscribeDevice } from './alert-settings.ts';
import { sendAlert } from './send-alert.ts';

export function alertRoutes(route: Router, context: Context): void {
  const { db, settings } = context;

  route('GET /api/alerts', ({ caller }) => showAlertSettings(db, caller.id));

  route('PUT /api/alerts', async ({ caller, body }) => {
    await chooseChannels(db, caller.id, body);
    return showAlertSettings(db, caller.id);
  });

  route('POST /api/alerts/push', ({ caller, body }) =>
    subscribeDevice(db, caller, body).then(() => DONE),
  );

  route('DELETE /api/alerts/push', async ({ caller, query }) => {
    await db
      .deleteFrom('pushSubscriptions')
      .where((eb) => eb.and({ userId: caller.id, endpoint: query.endpoint }))
      .execute();
    return DONE;
  });

  route(
    'POST /api/alerts/test',
    async ({ caller: { user }, body }) => {
      const routes = (await routesTo(db, user.id)).filter(
        ({ channel }) => channel === body.channel,
      );
      if (routes.length === 0) return { problem: serverText(user.language, 'alert.channelOff') };
      const alert = {
        id: newId(),
        type: 'test',
        title: serverText(user.language, 'alert.test'),
        text: serverText(user.language, 'alert.testText'),
        url: `${settings.publicUrl}/inbox`,
      };
      const results = await Promise.allSettled(
        routes.map((to) => sendAlert(context, user, to, alert)),
      );
      const failure = results.find((result) => result.status === 'rejected');
      return { problem: failure ? (failure.reason as Error).message : null };
    },
    { perMinute: 10 },
  );
}
