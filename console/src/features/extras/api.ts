import { api, read, write } from '../../lib/api.ts';

export const { useExtrasQuery, useAddExtraMutation, useEditExtraMutation, useDeleteExtraMutation } =
  api.injectEndpoints({
    endpoints: (build) => ({
      extras: read(build, 'GET /api/extras', ['Extras']),
      addExtra: write(build, 'POST /api/extras', ['Extras']),
      editExtra: write(build, 'PUT /api/extras/:id', ['Extras']),
      deleteExtra: write(build, 'DELETE /api/extras/:id', ['Extras']),
    }),
  });
