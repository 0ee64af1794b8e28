import type { Reply } from '@porchlight/shared/contract';
import { api, send, write } from '../../lib/api.ts';

export const { useUsageQuery, useTestConnectionMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    usage: build.query<Reply<'GET /api/assistant/usage'>, void>({
      queryFn: () => send('GET /api/assistant/usage', {}),
      providesTags: ['Usage'],
    }),
    testConnection: write(build, 'POST /api/assistant/test', ['Usage']),
  }),
});
