import type { Property } from '@porchlight/shared/contract';
import { Smartphone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { ForRouteProperty } from '../../components/with-properties.tsx';
import { paths } from '../../lib/paths.ts';
import { ArrivalLinkPanel } from './arrival-link-panel.tsx';
import { EssentialsTabs } from './essentials-tabs.tsx';
import { useGuestPageQuery } from './guest-page-api.ts';
import { GuestPageForm } from './guest-page-form.tsx';
import { LookPanel } from './look-panel.tsx';
import { SectionsPanel } from './sections-panel.tsx';

function Panels({ property }: { property: Property }) {
  const propertyId = property._id;
  return (
    <Loaded query={useGuestPageQuery({ params: { propertyId } })} failed="errors.SERVER_ERROR">
      {(settings) => (
        <div className="grid items-start gap-4 lg:grid-cols-2">
          <div className="grid min-w-0 gap-4">
            <LookPanel property={property} look={settings} />
            <GuestPageForm propertyId={propertyId} settings={settings} />
          </div>
          <div className="grid min-w-0 gap-4">
            <ArrivalLinkPanel property={property} />
            <SectionsPanel propertyId={propertyId} />
          </div>
        </div>
      )}
    </Loaded>
  );
}

export default function GuestPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.essentials')} lead={t('guestPage.lead')}>
      <EssentialsTabs />
      <ForRouteProperty path={paths.guestPage} icon={Smartphone} prompt={t('guestPage.prompt')}>
        {(property) => <Panels property={property} />}
      </ForRouteProperty>
    </Page>
  );
}
