import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Count } from '../../components/badge.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { useInboxCountsQuery } from '../../lib/inbox.ts';
import { paths } from '../../lib/paths.ts';

const TABS = [
  ['inbox', 'waiting'],
  ['questions', 'questions'],
  ['requests', 'requests'],
] as const;

export function InboxTabs() {
  const { t } = useTranslation();
  const { threadId } = useParams();
  const counts = useInboxCountsQuery({}).data;
  return (
    <Tabs
      label={t('nav.inbox')}
      tabs={[
        ...TABS.map(([tab, count]) => ({
          to: paths[tab],
          isPrefix: Boolean(threadId),
          text: t(`inbox.tab.${tab}`),
          badge: <Count value={counts?.[count] ?? 0}>{t('inbox.open')}</Count>,
        })),
        { to: paths.savedReplies, text: t('inbox.tab.replies') },
      ]}
    />
  );
}
