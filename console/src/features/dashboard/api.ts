import type { Activity } from '@porchlight/shared/contract';
import { api, read, send } from '../../lib/api.ts';

export const { useActivityQuery, useInsightsQuery, useTodayQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    today: read(build, 'GET /api/today', ['Inbox', 'Stays', 'Essentials']),
    insights: read(build, 'GET /api/dashboard/insights'),
    activity: build.query<Activity[], void>({
      queryFn: () => send('GET /api/dashboard/activity', {}),
    }),
  }),
});
