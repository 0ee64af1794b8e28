import type { Property } from '@porchlight/shared/contract';
import { UserMinus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../components/button.tsx';
import { useFormat } from '../../lib/format.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useRemoveManagerMutation } from './api.ts';

export function Managers({ owned }: { owned: Property[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [remove] = useRemoveManagerMutation();
  const withManagers = owned.filter(({ managers }) => managers.length > 0);
  const without = owned.filter(({ managers }) => managers.length === 0).map(({ name }) => name);
  if (withManagers.length === 0) return <p className="card p-4 text-soft">{t('managers.none')}</p>;

  const askToRemove = (property: Property, managerId: string, name: string) =>
    confirmInToast(
      t('managers.removeQuestion', { name, property: property.name }),
      t('common.remove'),
      () =>
        report(
          remove({ body: { propertyId: property._id, managerId } }),
          'managers.removed',
          'managers.removeFailed',
        ),
    );

  return (
    <ul className="grid gap-3 lg:grid-cols-2 xl:grid-cols-3">
      {withManagers.map((property) => (
        <li key={property._id} className="card min-w-0 p-4">
          <h3 className="font-semibold">{property.name}</h3>
          {property.managers.map(({ _id, username, email }) => (
            <div key={_id} className="mt-2 flex items-center gap-2 text-sm">
              <p className="min-w-0 flex-1">
                <span className="block font-medium">{username}</span>
                <span className="text-soft">{email}</span>
              </p>
              <IconButton
                icon={UserMinus}
                label={t('managers.remove', { name: username })}
                onClick={() => askToRemove(property, _id, username)}
              />
            </div>
          ))}
        </li>
      ))}
      {without.length > 0 && (
        <li className="col-span-full text-sm text-soft">
          {t('managers.noneAt', { names: format.list(without) })}
        </li>
      )}
    </ul>
  );
}
