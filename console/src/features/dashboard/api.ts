import type { Activity } from '@porchlight/shared/contract';
import { api, send } from '../../lib/api.ts';

export const { useActivityQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    activity: build.query<Activity[], void>({
      queryFn: () => send('GET /api/dashboard/activity', {}),
    }),
  }),
});
