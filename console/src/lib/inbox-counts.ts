import { api, read } from './api.ts';

export const { useInboxCountsQuery } = api.injectEndpoints({
  endpoints: (build) => ({ inboxCounts: read(build, 'GET /api/inbox/counts', ['Inbox']) }),
});
