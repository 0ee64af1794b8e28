import { api, read, write } from '../../lib/api.ts';

export const {
  useStaysQuery,
  useTodayQuery,
  useWelcomeQuery,
  useAddStayMutation,
  useEditStayMutation,
  useMergeStaysMutation,
  useCalendarsQuery,
  useAddCalendarMutation,
  useSyncCalendarMutation,
  useDeleteCalendarMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    stays: read(build, 'GET /api/stays', ['Stays']),
    today: read(build, 'GET /api/stays/today', ['Stays']),
    welcome: read(build, 'GET /api/stays/:id/welcome', ['Stays']),
    addStay: write(build, 'POST /api/stays', ['Stays']),
    editStay: write(build, 'PUT /api/stays/:id', ['Stays']),
    mergeStays: write(build, 'POST /api/stays/:id/merge', ['Stays']),
    calendars: read(build, 'GET /api/calendars', ['Stays']),
    addCalendar: write(build, 'POST /api/calendars', ['Stays']),
    syncCalendar: write(build, 'POST /api/calendars/:id/sync', ['Stays']),
    deleteCalendar: write(build, 'DELETE /api/calendars/:id', ['Stays']),
  }),
});
