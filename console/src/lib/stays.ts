import { api, read, write } from './api.ts';

/** What the dashboard shares with the screens about stays. */
export const {
  useStayQuestionsQuery,
  useStaysTodayQuery,
  useEditStayMutation,
  useMergeStaysMutation,
  useConfirmStaysMutation,
  useSyncCalendarMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    stayQuestions: read(build, 'GET /api/stays/questions', ['Stays']),
    staysToday: read(build, 'GET /api/stays/today', ['Stays']),
    editStay: write(build, 'PUT /api/stays/:id', ['Stays']),
    mergeStays: write(build, 'POST /api/stays/:id/merge', ['Stays']),
    confirmStays: write(build, 'POST /api/stays/confirm', ['Stays']),
    syncCalendar: write(build, 'POST /api/calendars/:id/sync', ['Stays']),
  }),
});
