import { t } from 'i18next';
import { toast } from 'sonner';
import { explain } from './explain.ts';
import type { TextKey } from './i18n.ts';

/** Toasts how a write went, and resolves to whether it worked. */
export async function report(
  write: PromiseLike<{ error?: unknown }>,
  done: TextKey,
  failed: TextKey,
): Promise<boolean> {
  const { error } = await write;
  if (error) toast.error(explain(error, failed));
  else toast.success(t(done));
  return !error;
}

/** A question that stays until it is answered. */
export function confirmInToast(question: string, action: string, onConfirm: () => void): void {
  toast(question, {
    id: 'confirm',
    duration: Number.POSITIVE_INFINITY,
    action: { label: action, onClick: onConfirm },
    cancel: { label: t('common.cancel'), onClick: () => {} },
  });
}
