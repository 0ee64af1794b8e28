import { BookOpen } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { ForRouteProperty } from '../../components/with-properties.tsx';
import { useFaqsQuery } from '../../lib/faq-list.ts';
import { paths } from '../../lib/paths.ts';
import { FaqManager } from './faq-manager.tsx';
import { FaqTabs } from './faq-tabs.tsx';

function PropertyFaqs({ propertyId }: { propertyId: string }) {
  const query = useFaqsQuery(propertyId);
  return (
    <Loaded query={query} failed="faqs.loadFailed">
      {(list) => <FaqManager propertyId={propertyId} list={list} refetch={query.refetch} />}
    </Loaded>
  );
}

export default function FaqsPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.faqs')} lead={t('faqs.lead')}>
      <FaqTabs />
      <ForRouteProperty path={paths.faqs} icon={BookOpen} prompt={t('faqs.prompt')}>
        {({ _id }) => <PropertyFaqs propertyId={_id} />}
      </ForRouteProperty>
    </Page>
  );
}
