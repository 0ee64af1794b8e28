import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useGroups } from '../lib/groups.ts';
import { Toggles } from './toggles.tsx';

/** Narrows a list to one group. Without groups there is nothing to draw, and every home is in. */
export function useGroupFilter() {
  const { t } = useTranslation();
  const groups = useGroups();
  const [groupId, setGroupId] = useState('');
  const group = groups.find(({ _id }) => _id === groupId);
  return {
    group,
    includes: (propertyId: string) => group?.propertyIds.includes(propertyId) ?? true,
    filter: groups.length > 0 && (
      <Toggles
        label={t('groups.title')}
        options={[
          ['', t('picker.everywhere')],
          ...groups.map(({ _id, name }) => [_id, name] as const),
        ]}
        value={group?._id ?? ''}
        onChange={setGroupId}
      />
    ),
  };
}
