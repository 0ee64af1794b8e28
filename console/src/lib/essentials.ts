import { api, read } from './api.ts';

export const { useEssentialsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    essentials: read(build, 'GET /api/essentials/:propertyId', ['Essentials']),
  }),
});
