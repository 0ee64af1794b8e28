import { useTranslation } from 'react-i18next';
import { useInstallationQuery } from '../lib/queries.ts';
import { Notice } from './notice.tsx';

/** Tells someone waiting for a mail that none will come, and where to look instead. */
export function OutboxNotice() {
  const { t } = useTranslation();
  const { data } = useInstallationQuery();
  return <Notice>{data?.mail === 'outbox' && t('verify.outbox')}</Notice>;
}
