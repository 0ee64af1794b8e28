import { useTranslation } from 'react-i18next';
import { Toaster } from 'sonner';
import 'sonner/dist/styles.css';

/** Sonner's defaults are the ones we want: bottom right, three at most, four seconds each. */
export default function Toasts() {
  const { t } = useTranslation();
  return <Toaster theme="system" containerAriaLabel={t('common.notifications')} />;
}
