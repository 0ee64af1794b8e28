import { t } from 'i18next';
import { toast } from 'sonner';

/** The clipboard is closed to pages on plain HTTP. There, the text is shown to copy by hand. */
export async function copyText(text: string, done: string = t('common.copied')): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(done);
  } catch {
    prompt(t('common.copyByHand'), text);
  }
}
