import type { Group } from '@porchlight/shared/contract';
import { api, read } from './api.ts';

const { useGroupsQuery } = api.injectEndpoints({
  endpoints: (build) => ({ groups: read(build, 'GET /api/groups', ['Groups', 'Properties']) }),
});

/** Empty until they are loaded. */
export const useGroups = (): Group[] => useGroupsQuery({}).data ?? [];

/** The homes that something is for, and the groups whose later homes get it too. */
export type Homes = Record<'propertyIds' | 'groupIds', string[]>;
