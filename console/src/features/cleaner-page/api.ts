import { api, read, repeatable, write } from '../../lib/api.ts';

export const {
  useCleanerPageQuery,
  useTickMutation,
  useFinishTaskMutation,
  useReportProblemMutation,
  useSendPhotoMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    cleanerPage: read(build, 'GET /api/clean/:token', ['Cleaners']),
    tick: repeatable(build, 'POST /api/clean/:token/turnover', ['Cleaners']),
    finishTask: repeatable(build, 'POST /api/clean/:token/task', ['Cleaners']),
    reportProblem: write(build, 'POST /api/clean/:token/problem'),
    sendPhoto: repeatable(build, 'POST /api/clean/:token/photo'),
  }),
});
