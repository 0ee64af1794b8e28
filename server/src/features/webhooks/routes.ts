import type { Routes, Uses } from '../services.ts';
import { listDeliveries, queueDelivery } from './deliveries.ts';
import { deleteWebhook, findWebhook, listWebhooks, saveWebhook, tryAgain } from './webhooks.ts';

export const webhookRoutes: Routes<Uses<'db' | 'write'>> = (route, { db, write }) => {
  route('GET /api/webhooks', ({ caller }) => listWebhooks(db, caller.id));

  route('POST /api/webhooks', ({ caller, body }) =>
    write((tx) => saveWebhook(tx, caller.id, body)),
  );

  route('PUT /api/webhooks/:id', ({ caller, params, body }) =>
    write((tx) => saveWebhook(tx, caller.id, body, params.id)),
  );

  route('DELETE /api/webhooks/:id', ({ caller, params }) =>
    write((tx) => deleteWebhook(tx, caller.id, params.id)),
  );

  route('GET /api/webhooks/:id/deliveries', async ({ caller, params }) =>
    listDeliveries(db, (await findWebhook(db, caller.id, params.id)).id),
  );

  route('POST /api/webhooks/:id/test', { perMinute: 10 }, ({ caller, params }) =>
    write(async (tx) => {
      const webhook = await findWebhook(tx, caller.id, params.id);
      await tryAgain(tx, webhook.id);
      await queueDelivery(tx, webhook, { type: 'test', propertyId: '', subjectId: '' });
    }),
  );
};
