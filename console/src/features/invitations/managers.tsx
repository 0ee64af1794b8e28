import type { Property } from '@porchlight/shared/contract';
import { UserMinus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../components/button.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Row, Rows } from '../../components/rows.tsx';
import { useFormat } from '../../lib/format.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useRemoveManagerMutation } from './api.ts';

export function Managers({ owned }: { owned: Property[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [remove] = useRemoveManagerMutation();
  const withManagers = owned.filter(({ managers }) => managers.length > 0);
  const without = owned.filter(({ managers }) => managers.length === 0).map(({ name }) => name);
  const { page, pager } = usePaging(withManagers, 10, '');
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
    <>
      <Rows>
        {page.map((property) => (
          <Row
            key={property._id}
            title={property.name}
            actions={property.managers.map(({ _id, username, fullName, email }) => (
              <span
                key={_id}
                title={email}
                className="flex items-center rounded-xl border border-line py-0! pl-3 text-sm font-medium"
              >
                {fullName || username}
                <IconButton
                  icon={UserMinus}
                  label={t('managers.remove', { name: username })}
                  onClick={() => askToRemove(property, _id, username)}
                />
              </span>
            ))}
          />
        ))}
      </Rows>
      {pager}
      {without.length > 0 && (
        <p className="text-sm text-soft">{t('managers.noneAt', { names: format.list(without) })}</p>
      )}
    </>
  );
}
