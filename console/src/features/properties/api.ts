import { api, repeatable, write } from '../../lib/api.ts';

export const {
  useAddPropertyMutation,
  useEditPropertyMutation,
  useDeletePropertyMutation,
  useLeavePropertyMutation,
  useDuplicatePropertyMutation,
  usePreviewPropertiesMutation,
  useImportPropertiesMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    addProperty: write(build, 'POST /api/property', ['Properties']),
    editProperty: write(build, 'PUT /api/property/:id', ['Properties']),
    deleteProperty: write(build, 'DELETE /api/property/:id', ['Properties']),
    duplicateProperty: write(build, 'POST /api/property/:id/duplicate', ['Properties']),
    previewProperties: repeatable(build, 'POST /api/property/import/preview'),
    importProperties: write(build, 'POST /api/property/import', ['Properties']),
    leaveProperty: write(build, 'POST /api/invitation/leave-property', ['Properties']),
  }),
});
