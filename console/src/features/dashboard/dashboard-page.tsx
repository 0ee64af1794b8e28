import { House, MessageCircle, QrCode } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { IconTile } from '../../components/badge.tsx';
import { Page, Section } from '../../components/page.tsx';
import { StatCards } from '../../components/stat-cards.tsx';
import { paths } from '../../lib/paths.ts';
import { useAllProperties, useProfileQuery } from '../../lib/queries.ts';
import { Checklist } from './checklist.tsx';
import { ExposureNotice } from './exposure-notice.tsx';
import { Insights } from './insights.tsx';
import { RecentActivity } from './recent-activity.tsx';
import { Today } from './today.tsx';

const ACTIONS = [
  ['properties', House],
  ['chat', MessageCircle],
  ['accessCodes', QrCode],
] as const;

export default function DashboardPage() {
  const { t } = useTranslation();
  const { data: user } = useProfileQuery();
  const hasHomes = useAllProperties().length > 0;
  return (
    <Page
      title={t('nav.dashboard')}
      lead={user && t('dashboard.greeting', { name: user.fullName || user.username })}
    >
      <ExposureNotice />
      <Checklist />
      {hasHomes && <Today />}
      <Section title={t('dashboard.figures')}>
        <StatCards figures={['properties', 'activeGuests', 'totalRevenue', 'conversations']} />
      </Section>
      <Section title={t('dashboard.actions')}>
        <div className="grid gap-3 lg:grid-cols-3">
          {ACTIONS.map(([action, icon]) => (
            <Link
              key={action}
              to={paths[action]}
              className="card flex items-center gap-3 p-4 font-medium hover:border-accent"
            >
              <IconTile icon={icon} />
              {t(`dashboard.action.${action}`)}
            </Link>
          ))}
        </div>
      </Section>
      <Insights />
      <Section title={t('activity.title')}>
        <RecentActivity />
      </Section>
    </Page>
  );
}
