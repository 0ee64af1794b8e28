import { useTranslation } from 'react-i18next';
import { Page } from '../../components/page.tsx';
import { WithProperties } from '../../components/with-properties.tsx';
import { Extras } from './extras.tsx';

export default function ExtrasPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.extras')} lead={t('extras.lead')}>
      <WithProperties failed="picker.loadFailed">
        {(all) => <Extras properties={all} />}
      </WithProperties>
    </Page>
  );
}
