import { api, write } from '../../lib/api.ts';

export const { useEditEmbedMutation } = api.injectEndpoints({
  endpoints: (build) => ({ editEmbed: write(build, 'PUT /api/qrcode/:id', ['AccessCodes']) }),
});
