import { api, read, write } from '../../lib/api.ts';

export const {
  useKeysQuery,
  useAddKeyMutation,
  useRevokeKeyMutation,
  useWebhooksQuery,
  useAddWebhookMutation,
  useEditWebhookMutation,
  useDeleteWebhookMutation,
  useTestWebhookMutation,
  useDeliveriesQuery,
} = api.injectEndpoints({
  endpoints: (build) => ({
    keys: read(build, 'GET /api/keys', ['Keys']),
    addKey: write(build, 'POST /api/keys', ['Keys']),
    revokeKey: write(build, 'DELETE /api/keys/:id', ['Keys']),
    webhooks: read(build, 'GET /api/webhooks', ['Webhooks']),
    addWebhook: write(build, 'POST /api/webhooks', ['Webhooks']),
    editWebhook: write(build, 'PUT /api/webhooks/:id', ['Webhooks']),
    deleteWebhook: write(build, 'DELETE /api/webhooks/:id', ['Webhooks']),
    testWebhook: write(build, 'POST /api/webhooks/:id/test', ['Webhooks']),
    deliveries: read(build, 'GET /api/webhooks/:id/deliveries', ['Webhooks']),
  }),
});
