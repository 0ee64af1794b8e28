import type { Profile, Property, Reply } from '@porchlight/shared/contract';
import { byName } from '@porchlight/shared/rules/names';
import { api, send } from './api.ts';

/** The reads that several features share. */
export const { useInstallationQuery, useProfileQuery, usePropertiesQuery, useStatsQuery } =
  api.injectEndpoints({
    endpoints: (build) => ({
      installation: build.query<Reply<'GET /api/installation'>, void>({
        queryFn: () => send('GET /api/installation', {}),
      }),
      profile: build.query<Profile, void>({
        queryFn: () => send('GET /api/users/profile', {}),
        providesTags: ['Profile'],
      }),
      properties: build.query<{ owned: Property[]; managed: Property[] }, void>({
        queryFn: () => send('GET /api/property/user/current', {}),
        providesTags: ['Properties'],
      }),
      stats: build.query<Reply<'GET /api/dashboard/stats'>, void>({
        queryFn: () => send('GET /api/dashboard/stats', {}),
        providesTags: ['Properties'],
      }),
    }),
  });

/** Owned and managed together. Empty until they are loaded. */
export function useAllProperties(): Property[] {
  const { owned = [], managed = [] } = usePropertiesQuery().data ?? {};
  return [...owned, ...managed].sort(byName);
}
