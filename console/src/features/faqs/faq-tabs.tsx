import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Tabs } from '../../components/tabs.tsx';
import { paths } from '../../lib/paths.ts';
import { usePropertiesQuery } from '../../lib/queries.ts';

/** Only an owner has shared FAQs. */
export function FaqTabs() {
  const { t } = useTranslation();
  const { propertyId } = useParams();
  if (!usePropertiesQuery().data?.owned.length) return null;
  return (
    <Tabs
      label={t('nav.faqs')}
      tabs={[
        { to: paths.faqs, text: t('faqs.tab.property'), isPrefix: Boolean(propertyId) },
        { to: paths.sharedFaqs, text: t('faqs.tab.shared') },
      ]}
    />
  );
}
