import { api, read, write } from '../../lib/api.ts';

export const {
  useTurnoversQuery,
  useTasksQuery,
  useAddCleanerMutation,
  useEditCleanerMutation,
  useRemoveCleanerMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    turnovers: read(build, 'GET /api/turnovers', ['Inbox', 'Stays']),
    tasks: read(build, 'GET /api/tasks', ['Inbox']),
    addCleaner: write(build, 'POST /api/cleaners', ['Cleaners']),
    editCleaner: write(build, 'PUT /api/cleaners/:id', ['Cleaners']),
    removeCleaner: write(build, 'DELETE /api/cleaners/:id', ['Cleaners']),
  }),
});
