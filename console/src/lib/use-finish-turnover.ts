import { api, write } from './api.ts';
import { report } from './report.ts';

const { useMarkTurnoverMutation } = api.injectEndpoints({
  endpoints: (build) => ({ markTurnover: write(build, 'PUT /api/turnovers/:id', ['Inbox']) }),
});

/** Marks a turnover as done, with the way to take that back. */
export function useFinishTurnover() {
  const [mark, { isLoading }] = useMarkTurnoverMutation();
  const set = (id: string, isDone: boolean) => mark({ params: { id }, body: { isDone } });
  const reopen = (id: string) => report(set(id, false), 'common.saved', 'errors.SERVER_ERROR');
  return {
    isLoading,
    reopen,
    finish: (id: string) =>
      report(set(id, true), 'turnover.finished', 'errors.SERVER_ERROR', () => reopen(id)),
  };
}
