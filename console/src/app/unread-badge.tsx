import { useTranslation } from 'react-i18next';
import { Count } from '../components/badge.tsx';
import { useInboxCountsQuery } from '../lib/inbox.ts';

export function UnreadBadge() {
  const { t } = useTranslation();
  const { unread = 0, emergencies = 0, urgent = 0 } = useInboxCountsQuery({}).data ?? {};
  return (
    <Count value={Math.max(unread, emergencies + urgent)} isUrgent={emergencies + urgent > 0}>
      {t('inbox.unread')}
    </Count>
  );
}
