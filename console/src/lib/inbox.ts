import { api, read, write } from './api.ts';

/** What the frame around every screen shares with the inbox. */
export const { useInboxCountsQuery, useThreadsQuery, useSetStateMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    inboxCounts: read(build, 'GET /api/inbox/counts', ['Inbox']),
    threads: read(build, 'GET /api/inbox', ['Inbox']),
    setState: write(build, 'POST /api/inbox/:id/state', ['Inbox']),
  }),
});
