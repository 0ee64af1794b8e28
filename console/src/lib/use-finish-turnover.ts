import { t } from 'i18next';
import { toast } from 'sonner';
import { api, write } from './api.ts';
import { explain } from './explain.ts';
import { offerUndo, report } from './report.ts';

const { useMarkTurnoverMutation } = api.injectEndpoints({
  endpoints: (build) => ({ markTurnover: write(build, 'PUT /api/turnovers/:id', ['Inbox']) }),
});

/** Marks a turnover as done, with the way to take that back. */
export function useFinishTurnover() {
  const [mark, { isLoading }] = useMarkTurnoverMutation();
  const set = (id: string, isDone: boolean) => mark({ params: { id }, body: { isDone } });
  const reopen = (id: string) => report(set(id, false), 'common.saved', 'errors.SERVER_ERROR');

  async function finish(id: string, name: string): Promise<void> {
    const { error } = await set(id, true);
    if (error) toast.error(explain(error, 'errors.SERVER_ERROR'));
    else offerUndo(t('turnover.finished', { name }), () => reopen(id));
  }

  return { isLoading, finish, reopen };
}
