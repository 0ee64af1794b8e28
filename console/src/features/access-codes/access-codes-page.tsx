import { QrCode } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../components/page.tsx';
import { ForRouteProperty } from '../../components/with-properties.tsx';
import { paths } from '../../lib/paths.ts';
import { PropertyCodes } from './property-codes.tsx';

export default function AccessCodesPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.accessCodes')} lead={t('codes.lead')}>
      <ForRouteProperty path={paths.accessCodes} icon={QrCode} prompt={t('codes.prompt')}>
        {(property) => <PropertyCodes property={property} />}
      </ForRouteProperty>
    </Page>
  );
}
