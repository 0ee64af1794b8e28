import { Braces } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { buttonClass } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { Keys } from './keys.tsx';
import { Webhooks } from './webhooks.tsx';

export default function IntegrationsPage() {
  const { t } = useTranslation();
  return (
    <Page
      title={t('nav.integrations')}
      lead={t('integrations.lead')}
      action={
        <a href="/api/openapi.json" target="_blank" rel="noreferrer" className={buttonClass()}>
          <Braces />
          OpenAPI
        </a>
      }
    >
      <Keys />
      <Webhooks />
    </Page>
  );
}
