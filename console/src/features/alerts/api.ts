import { api, read, write } from '../../lib/api.ts';

export const { useAlertsQuery, useChooseChannelsMutation, useTestAlertMutation } =
  api.injectEndpoints({
    endpoints: (build) => ({
      alerts: read(build, 'GET /api/alerts', ['Alerts']),
      chooseChannels: write(build, 'PUT /api/alerts', ['Alerts']),
      testAlert: write(build, 'POST /api/alerts/test', ['Alerts']),
    }),
  });
