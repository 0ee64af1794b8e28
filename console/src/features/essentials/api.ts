import { api, read, write } from '../../lib/api.ts';

export const {
  useSaveEssentialsMutation,
  useSetDetailsMutation,
  useNoticesQuery,
  usePostNoticeMutation,
  useDeleteNoticeMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    saveEssentials: write(build, 'PUT /api/essentials/:propertyId', [
      'Essentials',
      'Properties',
      'Notices',
    ]),
    setDetails: write(build, 'POST /api/essentials/details', ['Essentials', 'Properties']),
    notices: read(build, 'GET /api/notices/:propertyId', ['Notices']),
    postNotice: write(build, 'POST /api/notices', ['Notices']),
    deleteNotice: write(build, 'DELETE /api/notices/:id', ['Notices']),
  }),
});
