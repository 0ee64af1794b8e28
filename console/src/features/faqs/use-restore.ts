import type { Sent } from '@porchlight/shared/contract';
import { t } from 'i18next';
import { toast } from 'sonner';
import { explain } from '../../lib/explain.ts';
import { useRestoreFaqMutation } from './api.ts';

/** Restores an FAQ, says how it came back, and resolves to whether it did. */
export function useRestore() {
  const [send, { isLoading }] = useRestoreFaqMutation();
  async function restore(body: Sent<'POST /api/faq/restore', 'body'>): Promise<boolean> {
    const { data, error } = await send({ body });
    if (!data) toast.error(explain(error, 'faqs.saveFailed'));
    else if (data.propertyCount === 0) toast(t('history.restoredNowhere'));
    else toast.success(t(data.isNarrowed ? 'history.restoredForStay' : 'history.restored'));
    return Boolean(data);
  }
  return { restore, isRestoring: isLoading };
}
