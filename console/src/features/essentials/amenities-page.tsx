import { CopyCheck, Sofa } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { Loaded } from '../../components/states.tsx';
import { ForRouteProperty } from '../../components/with-properties.tsx';
import { useEssentialsQuery } from '../../lib/essentials.ts';
import { paths } from '../../lib/paths.ts';
import { useAllProperties } from '../../lib/queries.ts';
import { AmenitiesForm } from './amenities-form.tsx';
import { EssentialsTabs } from './essentials-tabs.tsx';
import { ManyHomesDialog } from './many-homes-dialog.tsx';

function Amenities({ propertyId }: { propertyId: string }) {
  return (
    <Loaded query={useEssentialsQuery({ params: { propertyId } })} failed="errors.SERVER_ERROR">
      {(essentials) => <AmenitiesForm propertyId={propertyId} essentials={essentials} />}
    </Loaded>
  );
}

export default function AmenitiesPage() {
  const { t } = useTranslation();
  const [isSettingMany, setSettingMany] = useState(false);
  const action = useAllProperties().length > 1 && (
    <Button icon={CopyCheck} onClick={() => setSettingMany(true)}>
      {t('amenities.many')}
    </Button>
  );
  return (
    <Page title={t('nav.essentials')} lead={t('amenities.lead')} action={action}>
      <EssentialsTabs />
      <ForRouteProperty path={paths.amenities} icon={Sofa} prompt={t('amenities.prompt')}>
        {({ _id }) => <Amenities propertyId={_id} />}
      </ForRouteProperty>
      {isSettingMany && <ManyHomesDialog onClose={() => setSettingMany(false)} />}
    </Page>
  );
}
