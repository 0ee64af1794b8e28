import { Compass } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../components/button.tsx';
import { useHome } from '../../lib/chosen-home.ts';
import { paths } from '../../lib/paths.ts';
import { useAllProperties } from '../../lib/queries.ts';
import { Extras } from './extras.tsx';

export default function HomeExtras() {
  const { t } = useTranslation();
  const { _id } = useHome();
  return (
    <Extras properties={useAllProperties()} onlyAt={_id}>
      <ButtonLink to={`${paths.tours}/${_id}`} icon={Compass}>
        {t('nav.tours')}
      </ButtonLink>
    </Extras>
  );
}
