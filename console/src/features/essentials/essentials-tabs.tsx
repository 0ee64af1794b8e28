import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Tabs } from '../../components/tabs.tsx';
import { paths } from '../../lib/paths.ts';

/** The chosen property goes along. */
export function EssentialsTabs() {
  const { t } = useTranslation();
  const { propertyId } = useParams();
  const at = (path: string) => (propertyId ? `${path}/${propertyId}` : path);
  return (
    <Tabs
      label={t('nav.essentials')}
      tabs={[
        { to: at(paths.essentials), text: t('essentials.tab') },
        { to: at(paths.amenities), text: t('amenities.title') },
        { to: at(paths.guestPage), text: t('guestPage.tab') },
      ]}
    />
  );
}
