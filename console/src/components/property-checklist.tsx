import type { Property } from '@porchlight/shared/contract';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { matches } from '../lib/search.ts';
import { Choice, ChoiceGroup, SearchBox } from './field.tsx';

interface Props {
  properties: Property[];
  selected: string[];
  onChange: (ids: string[]) => void;
}

/** Picks one property or many. "All" covers the ones that the search shows. */
export function PropertyChecklist({ properties, selected, onChange }: Props) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const shown = properties.filter(({ name, location }) => matches(search, name, location));
  const shownIds = shown.map(({ _id }) => _id);

  function set(ids: string[], checked: boolean): void {
    const others = selected.filter((id) => !ids.includes(id));
    onChange(checked ? [...others, ...ids] : others);
  }

  return (
    <ChoiceGroup
      legend={t('picker.selected', { number: selected.length, total: properties.length })}
    >
      {properties.length > 5 && (
        <SearchBox label={t('properties.search')} value={search} onChange={setSearch} />
      )}
      <div className="mt-2 max-h-56 overflow-y-auto rounded-xl border border-line px-3 py-1.5">
        {shown.length === 0 && <p className="py-1.5 text-sm text-soft">{t('common.noMatches')}</p>}
        {shown.length > 1 && (
          <Choice
            label={t('picker.all')}
            checked={shownIds.every((id) => selected.includes(id))}
            onChange={(event) => set(shownIds, event.target.checked)}
          />
        )}
        {shown.map(({ _id, name }) => (
          <Choice
            key={_id}
            label={name}
            checked={selected.includes(_id)}
            onChange={(event) => set([_id], event.target.checked)}
          />
        ))}
      </div>
    </ChoiceGroup>
  );
}
