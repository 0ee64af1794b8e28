import type { Property } from '@porchlight/shared/contract';
import { KeyRound } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { ForRouteProperty } from '../../components/with-properties.tsx';
import { useEssentialsQuery } from '../../lib/essentials.ts';
import { paths } from '../../lib/paths.ts';
import { EssentialsForm } from './essentials-form.tsx';
import { EssentialsTabs } from './essentials-tabs.tsx';
import { Notices } from './notices.tsx';

function PropertyEssentials({ property }: { property: Property }) {
  const query = useEssentialsQuery({ params: { propertyId: property._id } });
  return (
    <>
      <Notices property={property} />
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {(essentials) => <EssentialsForm property={property} essentials={essentials} />}
      </Loaded>
    </>
  );
}

export default function EssentialsPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.essentials')} lead={t('essentials.lead')}>
      <EssentialsTabs />
      <ForRouteProperty path={paths.essentials} icon={KeyRound} prompt={t('essentials.prompt')}>
        {(property) => <PropertyEssentials property={property} />}
      </ForRouteProperty>
    </Page>
  );
}
