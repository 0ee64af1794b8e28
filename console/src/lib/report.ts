import { t } from 'i18next';
import { toast } from 'sonner';
import { explain } from './explain.ts';
import type { TextKey } from './i18n.ts';

/** Long enough to notice a mistake, and to reach the button. */
const UNDO_MS = 12_000;

/** Says what was done, with the way to take it back. */
export function offerUndo(done: string, undo: () => void): void {
  toast.success(done, {
    duration: UNDO_MS,
    action: { label: t('common.undo'), onClick: once(undo) },
  });
}

/** A toast lingers as it leaves, long enough for a second tap. */
function once(action: () => void): () => void {
  let isDone = false;
  return () => {
    if (!isDone) action();
    isDone = true;
  };
}

/** Toasts how a write went, and resolves to whether it worked. */
export async function report(
  write: PromiseLike<{ error?: unknown }>,
  done: TextKey,
  failed: TextKey,
  undo?: () => void,
): Promise<boolean> {
  const { error } = await write;
  if (error) toast.error(explain(error, failed));
  else if (undo) offerUndo(t(done), undo);
  else toast.success(t(done));
  return !error;
}

/** A question that stays until it is answered. */
export function confirmInToast(question: string, action: string, onConfirm: () => void): void {
  toast(question, {
    id: 'confirm',
    duration: Number.POSITIVE_INFINITY,
    action: { label: action, onClick: once(onConfirm) },
    cancel: { label: t('common.cancel'), onClick: () => {} },
  });
}
