import { api, read, write } from '../../lib/api.ts';

export const {
  useTeamQuery,
  useSaveRotaMutation,
  useRemoveFromTeamMutation,
  useDutyQuery,
  useInstructionsQuery,
} = api.injectEndpoints({
  endpoints: (build) => ({
    team: read(build, 'GET /api/team', ['Team']),
    saveRota: write(build, 'PUT /api/team/rota', ['Team']),
    removeFromTeam: write(build, 'DELETE /api/team/:userId', ['Team', 'Properties']),
    duty: read(build, 'GET /api/duty/:propertyId'),
    instructions: read(build, 'GET /api/cleaning/:propertyId', ['Cleaners']),
  }),
});
