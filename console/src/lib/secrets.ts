import { api, read, write } from './api.ts';

export const {
  useSuspectsQuery,
  useFixSuspectMutation,
  usePublicTextsQuery,
  useSecretCheckQuery,
  useLazySecretCheckQuery,
} = api.injectEndpoints({
  endpoints: (build) => ({
    // Whatever changes a text or a code refreshes one of these.
    suspects: read(build, 'GET /api/secrets', ['Secrets', 'Properties', 'Notices']),
    publicTexts: read(build, 'GET /api/secrets/public/:propertyId', ['Secrets', 'Properties']),
    secretCheck: read(build, 'POST /api/secrets/check'),
    fixSuspect: write(build, 'POST /api/secrets/:id/fix', ['Secrets', 'Essentials']),
  }),
});

/** The suspect texts that someone without a stay can read, at one property or at all. */
export function useExposed(propertyId?: string) {
  const { currentData = [] } = useSuspectsQuery({ query: { propertyId } });
  return currentData.filter(({ visibility }) => visibility !== 'stay');
}
