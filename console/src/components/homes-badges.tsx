import { Folder, House } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { type Homes, useGroups } from '../lib/groups.ts';
import { Badge } from './badge.tsx';

/** How many homes have something, and through which groups. */
export function HomesBadges({ propertyIds, groupIds }: Homes) {
  const { t } = useTranslation();
  const groups = useGroups().filter(({ _id }) => groupIds.includes(_id));
  return (
    <>
      <Badge icon={House}>{t('common.propertyCount', { count: propertyIds.length })}</Badge>
      {groups.map(({ _id, name }) => (
        <Badge key={_id} icon={Folder}>
          {name}
        </Badge>
      ))}
    </>
  );
}
