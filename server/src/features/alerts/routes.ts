import {
  chooseChannels,
  subscribeDevice,
  unsubscribeDevice,
} from '../../domain/accounts/alert-settings.ts';
import type { Routes } from '../services.ts';
import { type AlertServices, sendTestAlert } from './send-alert.ts';
import { showAlertSettings } from './show-settings.ts';

export const alertRoutes: Routes<AlertServices> = (route, services) => {
  const { db } = services;

  route('GET /api/alerts', ({ caller }) => showAlertSettings(db, caller.id));

  route('PUT /api/alerts', async ({ caller, body }) => {
    await chooseChannels(db, caller.id, body);
    return showAlertSettings(db, caller.id);
  });

  route('POST /api/alerts/push', ({ caller, body }) => subscribeDevice(db, caller, body));

  route('DELETE /api/alerts/push', ({ caller, query }) =>
    unsubscribeDevice(db, caller.id, query.endpoint),
  );

  route('POST /api/alerts/test', { perMinute: 10 }, async ({ caller, body }) => ({
    problem: await sendTestAlert(services, caller.user, body.channel),
  }));
};
