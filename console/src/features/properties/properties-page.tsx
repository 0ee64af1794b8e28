import type { Property } from '@porchlight/shared/contract';
import { House, Plus, Printer, Upload } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/button.tsx';
import { SearchBox } from '../../components/field.tsx';
import { Page, Section } from '../../components/page.tsx';
import { StatCards } from '../../components/stat-cards.tsx';
import { Empty, Loaded, NoMatches } from '../../components/states.tsx';
import { paths } from '../../lib/paths.ts';
import { useProfileQuery, usePropertiesQuery } from '../../lib/queries.ts';
import { matches } from '../../lib/search.ts';
import { ImportDialog } from './import-dialog.tsx';
import { PropertyCard } from './property-card.tsx';
import { PropertyDialog } from './property-dialog.tsx';

/** A list this short is taken in at a glance. */
const SEARCH_FROM = 7;

function PropertyLists(lists: Record<'owned' | 'managed', Property[]>) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const groups = (['owned', 'managed'] as const)
    .map((kind) => ({
      kind,
      items: lists[kind].filter((item) =>
        matches(search, item.name, item.location, item.propertyType),
      ),
    }))
    .filter(({ items }) => items.length > 0);
  return (
    <>
      {(search || lists.owned.length + lists.managed.length >= SEARCH_FROM) && (
        <SearchBox label={t('properties.search')} value={search} onChange={setSearch} />
      )}
      {groups.length === 0 && <NoMatches />}
      {groups.map(({ kind, items }) => (
        <Section key={kind} title={t(`properties.${kind}`)}>
          <ul className="grid gap-3 lg:grid-cols-2 xl:grid-cols-3">
            {items.map((property) => (
              <PropertyCard key={property._id} property={property} isOwned={kind === 'owned'} />
            ))}
          </ul>
        </Section>
      ))}
    </>
  );
}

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
      <StatCards figures={['properties', 'bookings', 'activeGuests', 'totalRevenue']} />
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
