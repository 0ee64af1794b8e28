import type { Group, Property } from '@porchlight/shared/contract';
import { Folder } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Homes, useGroups } from '../lib/groups.ts';
import { matches } from '../lib/search.ts';
import { Choice, ChoiceGroup, SearchBox } from './field.tsx';

interface Props {
  properties: Property[];
  selected: string[];
  /** With these, the owner's groups are chosen for good, and not only as a quick way to tick their homes. */
  groupIds?: string[];
  onChange: (propertyIds: string[], groupIds: string[]) => void;
}

/** Picks one property or many. "All" covers the ones that the search shows. */
export function PropertyChecklist({ properties, selected, groupIds, onChange }: Props) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const shown = properties.filter(({ name, location }) => matches(search, name, location));
  const shownIds = shown.map(({ _id }) => _id);
  const groups = useGroups()
    .map((group) => ({
      ...group,
      propertyIds: group.propertyIds.filter((id) => properties.some(({ _id }) => _id === id)),
    }))
    .filter(({ _id, propertyIds }) => propertyIds.length > 0 || groupIds?.includes(_id));
  const linked = groups.filter(({ _id }) => groupIds?.includes(_id));
  const isLinkable = ({ isOwned }: Group) => groupIds !== undefined && isOwned;
  const idsOf = (some: Group[]) => some.map(({ _id }) => _id);
  const without = (ids: string[]) => selected.filter((id) => !ids.includes(id));

  /** A group that loses one of its homes is no longer chosen as a whole. */
  function setHomes(ids: string[], checked: boolean): void {
    const whole = linked.filter(
      ({ propertyIds }) => checked || !propertyIds.some((id) => ids.includes(id)),
    );
    onChange(checked ? [...without(ids), ...ids] : without(ids), idsOf(whole));
  }

  function setGroup(group: Group, checked: boolean): void {
    const { propertyIds: ids } = group;
    const others = linked.filter(({ _id }) => _id !== group._id);
    if (!isLinkable(group)) setHomes(ids, checked);
    // On a list that starts with every home ticked, a group is chosen in their place.
    else if (checked && others.length === 0 && selected.length === properties.length)
      onChange(ids, [group._id]);
    else if (checked) onChange([...without(ids), ...ids], idsOf([...others, group]));
    else
      onChange(
        without(ids.filter((id) => !others.some(({ propertyIds }) => propertyIds.includes(id)))),
        idsOf(others),
      );
  }

  return (
    <ChoiceGroup
      legend={t('picker.selected', { number: selected.length, total: properties.length })}
    >
      {groups.length > 0 && (
        <div className="mb-2 flex flex-wrap gap-1.5">
          {groups.map((group) => {
            const isChosen = isLinkable(group)
              ? linked.includes(group)
              : group.propertyIds.every((id) => selected.includes(id));
            return (
              <button
                key={group._id}
                type="button"
                aria-pressed={isChosen}
                className="toggle flex items-center gap-1.5"
                onClick={() => setGroup(group, !isChosen)}
              >
                <Folder />
                {group.name}
              </button>
            );
          })}
          {linked.length > 0 && <p className="w-full text-sm text-soft">{t('groups.inherits')}</p>}
        </div>
      )}
      {properties.length > 5 && (
        <SearchBox label={t('properties.search')} value={search} onChange={setSearch} />
      )}
      <div className="mt-2 max-h-56 overflow-y-auto rounded-xl border border-line px-3 py-1.5">
        {shown.length === 0 && <p className="py-1.5 text-sm text-soft">{t('common.noMatches')}</p>}
        {shown.length > 1 && (
          <Choice
            label={t('picker.all')}
            checked={shownIds.every((id) => selected.includes(id))}
            onChange={(event) => setHomes(shownIds, event.target.checked)}
          />
        )}
        {shown.map(({ _id, name }) => (
          <Choice
            key={_id}
            label={name}
            checked={selected.includes(_id)}
            onChange={(event) => setHomes([_id], event.target.checked)}
          />
        ))}
      </div>
    </ChoiceGroup>
  );
}

interface HomesForm {
  watch(name: keyof Homes): string[];
  setValue(name: keyof Homes, ids: string[]): void;
}

/** The same, for a form that has `propertyIds` and `groupIds`. */
export function HomesField({ form, properties }: { form: HomesForm; properties: Property[] }) {
  return (
    <PropertyChecklist
      properties={properties}
      selected={form.watch('propertyIds')}
      groupIds={form.watch('groupIds')}
      onChange={(propertyIds, groupIds) => {
        form.setValue('propertyIds', propertyIds);
        form.setValue('groupIds', groupIds);
      }}
    />
  );
}
