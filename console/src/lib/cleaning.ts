import type { Cleaner } from '@porchlight/shared/contract';
import { api, read, write } from './api.ts';

export const {
  useCleanersQuery,
  useAddTaskMutation,
  useEditTaskMutation,
  useTellGuestMutation,
  useDeleteTaskMutation,
  useSetInstructionsMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    cleaners: read(build, 'GET /api/cleaners', ['Cleaners', 'Groups']),
    addTask: write(build, 'POST /api/tasks', ['Inbox']),
    editTask: write(build, 'PUT /api/tasks/:id', ['Inbox']),
    tellGuest: write(build, 'POST /api/tasks/:id/tell', ['Inbox']),
    deleteTask: write(build, 'DELETE /api/tasks/:id', ['Inbox']),
    setInstructions: write(build, 'POST /api/cleaning', ['Cleaners']),
  }),
});

export function useCleanersAt(propertyId: string): Cleaner[] {
  return (
    useCleanersQuery({}).data?.filter(({ propertyIds }) => propertyIds.includes(propertyId)) ?? []
  );
}
