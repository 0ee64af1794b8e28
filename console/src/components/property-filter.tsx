import type { Group } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { useAllProperties } from '../lib/queries.ts';
import { PropertyPicker } from './property-picker.tsx';

interface Props {
  /** Offered before the properties. */
  groups?: Group[];
  value: string | undefined;
  onChange: (id: string | undefined) => void;
}

/** Narrows a screen to one property. With a single property there is nothing to narrow. */
export function PropertyFilter({ groups = [], value, onChange }: Props) {
  const { t } = useTranslation();
  const properties = useAllProperties();
  if (properties.length < 2) return null;
  const choices = [
    ...groups.map((group) => ({
      ...group,
      location: t('common.propertyCount', { count: group.propertyIds.length }),
    })),
    ...properties,
  ];
  return (
    <PropertyPicker
      properties={choices}
      placeholder={t('picker.everywhere')}
      selected={choices.find(({ _id }) => _id === value)}
      onSelect={onChange}
      onClear={() => onChange(undefined)}
    />
  );
}
