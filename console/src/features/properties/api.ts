import { api, write } from '../../lib/api.ts';

export const {
  useAddPropertyMutation,
  useEditPropertyMutation,
  useDeletePropertyMutation,
  useLeavePropertyMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    addProperty: write(build, 'POST /api/property', ['Properties']),
    editProperty: write(build, 'PUT /api/property/:id', ['Properties']),
    deleteProperty: write(build, 'DELETE /api/property/:id', ['Properties']),
    leaveProperty: write(build, 'POST /api/invitation/leave-property', ['Properties']),
  }),
});
