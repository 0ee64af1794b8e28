import { House, Plus, Printer, Upload } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { StatCards } from '../../components/stat-cards.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { paths } from '../../lib/paths.ts';
import { useProfileQuery, usePropertiesQuery } from '../../lib/queries.ts';
import { ImportDialog } from './import-dialog.tsx';
import { PropertyDialog } from './property-dialog.tsx';
import { PropertyLists } from './property-lists.tsx';

export default function PropertiesPage() {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'add' | 'import'>();
  const close = () => setDialog(undefined);
  const query = usePropertiesQuery();
  const mayAdd = useProfileQuery().data?.canCreateProperties ?? true;
  const isEmpty = query.data?.owned.length === 0 && query.data.managed.length === 0;
  const addButton = mayAdd && (
    <div className="flex flex-wrap gap-2 *:grow">
      <Button variant="primary" icon={Plus} onClick={() => setDialog('add')}>
        {t('properties.add')}
      </Button>
      <Button icon={Upload} onClick={() => setDialog('import')}>
        {t('import.action')}
      </Button>
      {!isEmpty && (
        <ButtonLink to={paths.signs} icon={Printer}>
          {t('signs.title')}
        </ButtonLink>
      )}
    </div>
  );

  return (
    <Page
      title={t('nav.properties')}
      lead={t('properties.lead')}
      action={query.data && !isEmpty && addButton}
    >
      {/* On a phone they would push the homes off the first screen. */}
      <div className="max-sm:order-1">
        <StatCards figures={['properties', 'bookings', 'activeGuests', 'totalRevenue']} />
      </div>
      <Loaded query={query} failed="properties.loadFailed">
        {(lists) =>
          isEmpty ? (
            <Empty
              icon={House}
              text={t(mayAdd ? 'properties.empty' : 'properties.emptyForManager')}
            >
              {addButton || <ButtonLink to={paths.invitations}>{t('nav.invitations')}</ButtonLink>}
            </Empty>
          ) : (
            <PropertyLists {...lists} />
          )
        }
      </Loaded>
      {dialog === 'add' && <PropertyDialog onClose={close} />}
      {dialog === 'import' && <ImportDialog onClose={close} />}
    </Page>
  );
}
