import { ConciergeBell, Tag } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ButtonLink } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { usePaging } from '../../components/pager.tsx';
import { RequestCard } from '../../components/request-card.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { paths } from '../../lib/paths.ts';
import { useRequestsQuery } from './api.ts';
import { InboxTabs } from './inbox-tabs.tsx';

export default function RequestsPage() {
  const { t } = useTranslation();
  const query = useRequestsQuery({});
  const { page, pager } = usePaging(query.data ?? [], 20, '');
  return (
    <Page title={t('nav.inbox')}>
      <InboxTabs />
      <Loaded query={query} failed="inbox.loadFailed">
        {() =>
          page.length === 0 ? (
            <Empty icon={ConciergeBell} text={t('request.empty')}>
              <ButtonLink to={paths.extras} icon={Tag}>
                {t('nav.extras')}
              </ButtonLink>
            </Empty>
          ) : (
            <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
              {page.map((request) => (
                <RequestCard key={request._id} request={request}>
                  {request.threadId ? (
                    <Link className="link" to={`${paths.inbox}/${request.threadId}`}>
                      {request.property.name}
                    </Link>
                  ) : (
                    request.property.name
                  )}
                  {' · '}
                </RequestCard>
              ))}
            </div>
          )
        }
      </Loaded>
      {pager}
    </Page>
  );
}
