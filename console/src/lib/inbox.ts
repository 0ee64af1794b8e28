import { api, read, write } from './api.ts';

/** What the dashboard and the frame around every screen share with the inbox. */
export const {
  useInboxCountsQuery,
  useThreadsQuery,
  useSetStateMutation,
  useDecideMutation,
  useReopenMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    inboxCounts: read(build, 'GET /api/inbox/counts', ['Inbox']),
    threads: read(build, 'GET /api/inbox', ['Inbox']),
    decide: write(build, 'POST /api/requests/:id/decision', ['Inbox', 'Stays']),
    reopen: write(build, 'POST /api/requests/:id/reopen', ['Inbox', 'Stays']),
    setState: write(build, 'POST /api/inbox/:id/state', ['Inbox']),
  }),
});
