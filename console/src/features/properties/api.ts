import { api, read, repeatable, write } from '../../lib/api.ts';

export const {
  useHomesQuery,
  useFactsQuery,
  useChangeFactsMutation,
  useAddGroupMutation,
  useEditGroupMutation,
  useDeleteGroupMutation,
  useAddPropertyMutation,
  useEditPropertyMutation,
  useDeletePropertyMutation,
  useLeavePropertyMutation,
  useDuplicatePropertyMutation,
  usePreviewPropertiesMutation,
  useImportPropertiesMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    homes: read(build, 'GET /api/homes', ['Properties', 'Stays']),
    facts: read(build, 'GET /api/essentials'),
    changeFacts: write(build, 'POST /api/essentials/facts', ['Essentials', 'Properties']),
    addGroup: write(build, 'POST /api/groups', ['Groups']),
    editGroup: write(build, 'PUT /api/groups/:id', ['Groups', 'Properties']),
    deleteGroup: write(build, 'DELETE /api/groups/:id', ['Groups']),
    addProperty: write(build, 'POST /api/property', ['Properties']),
    editProperty: write(build, 'PUT /api/property/:id', ['Properties']),
    deleteProperty: write(build, 'DELETE /api/property/:id', ['Properties']),
    duplicateProperty: write(build, 'POST /api/property/:id/duplicate', ['Properties']),
    previewProperties: repeatable(build, 'POST /api/property/import/preview'),
    importProperties: write(build, 'POST /api/property/import', ['Properties']),
    leaveProperty: write(build, 'POST /api/invitation/leave-property', ['Properties']),
  }),
});
