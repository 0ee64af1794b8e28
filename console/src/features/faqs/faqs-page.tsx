import { BookOpen } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../components/page.tsx';
import { ForRouteProperty } from '../../components/with-properties.tsx';
import { paths } from '../../lib/paths.ts';
import { FaqTabs } from './faq-tabs.tsx';
import { PropertyFaqs } from './property-faqs.tsx';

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
