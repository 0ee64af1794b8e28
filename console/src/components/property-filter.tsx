import { useTranslation } from 'react-i18next';
import { useAllProperties } from '../lib/queries.ts';
import { PropertyPicker } from './property-picker.tsx';

interface Props {
  value: string | undefined;
  onChange: (propertyId: string | undefined) => void;
}

/** Narrows a screen to one property. With a single property there is nothing to narrow. */
export function PropertyFilter({ value, onChange }: Props) {
  const { t } = useTranslation();
  const properties = useAllProperties();
  if (properties.length < 2) return null;
  return (
    <PropertyPicker
      properties={properties}
      placeholder={t('picker.everywhere')}
      selected={properties.find(({ _id }) => _id === value)}
      onSelect={onChange}
      onClear={() => onChange(undefined)}
    />
  );
}
