import type { Group, Property } from '@porchlight/shared/contract';
import { FolderPlus, Pencil } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Button } from '../../components/button.tsx';
import { SearchBox } from '../../components/field.tsx';
import { useGroupFilter } from '../../components/group-filter.tsx';
import { Section } from '../../components/page.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Rows } from '../../components/rows.tsx';
import { NoMatches } from '../../components/states.tsx';
import { Toggles } from '../../components/toggles.tsx';
import { useAllProperties } from '../../lib/queries.ts';
import { matches } from '../../lib/search.ts';
import { useHomesQuery } from './api.ts';
import { FactsTable } from './facts-table.tsx';
import { GroupDialog } from './group-dialog.tsx';
import { PropertyCard } from './property-card.tsx';

/** A list this short is taken in at a glance. */
const SEARCH_FROM = 7;

function List({ kind, properties }: { kind: 'owned' | 'managed'; properties: Property[] }) {
  const { t } = useTranslation();
  const states = useHomesQuery({ query: {} }).data;
  const { page, pager } = usePaging(properties, 50, String(properties.length));
  if (properties.length === 0) return null;
  return (
    <Section title={t(`properties.${kind}`)}>
      <Rows>
        {page.map((property) => (
          <PropertyCard
            key={property._id}
            property={property}
            state={states?.find(({ _id }) => _id === property._id)}
            isOwned={kind === 'owned'}
          />
        ))}
      </Rows>
      {pager}
    </Section>
  );
}

export function PropertyLists({ owned, managed }: Record<'owned' | 'managed', Property[]>) {
  const { t } = useTranslation();
  const all = useAllProperties();
  const [search, setSearch] = useState('');
  const [params, setParams] = useSearchParams();
  const view = params.has('table') ? 'table' : 'list';
  const [editing, setEditing] = useState<{ group?: Group }>();
  const { group, includes, filter } = useGroupFilter();
  const isShown = ({ _id, name, location, propertyType }: Property) =>
    includes(_id) && matches(search, name, location, propertyType);

  return (
    <>
      {all.length > 1 && (
        <div className="grid grid-cols-1 gap-3">
          <div className="flex flex-wrap items-center justify-between gap-3">
            {(search || all.length >= SEARCH_FROM) && (
              <div className="min-w-56 flex-1">
                <SearchBox label={t('properties.search')} value={search} onChange={setSearch} />
              </div>
            )}
            <Toggles
              label={t('inbox.filter')}
              options={[
                ['list', t('properties.list')],
                ['table', t('properties.table')],
              ]}
              value={view}
              onChange={(chosen) => setParams(chosen === 'table' ? 'table' : '', { replace: true })}
            />
          </div>
          <div className="flex flex-wrap items-center gap-1.5 empty:hidden">
            {filter}
            {group?.isOwned && (
              <Button variant="quiet" icon={Pencil} onClick={() => setEditing({ group })}>
                {t('groups.edit')}
              </Button>
            )}
            {owned.length > 1 && (
              <Button variant="quiet" icon={FolderPlus} onClick={() => setEditing({})}>
                {t('groups.add')}
              </Button>
            )}
          </div>
        </div>
      )}
      {!all.some(isShown) ? (
        <NoMatches />
      ) : view === 'table' ? (
        <FactsTable properties={all.filter(isShown)} />
      ) : (
        <>
          <List kind="owned" properties={owned.filter(isShown)} />
          <List kind="managed" properties={managed.filter(isShown)} />
        </>
      )}
      {editing && <GroupDialog {...editing} owned={owned} onClose={() => setEditing(undefined)} />}
    </>
  );
}
