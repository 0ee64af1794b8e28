import type { Extra, Property } from '@porchlight/shared/contract';
import { Pencil, Plus, Tag, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../components/button.tsx';
import { HomesBadges } from '../../components/homes-badges.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useCurrency } from '../../lib/use-currency.ts';
import { useDeleteExtraMutation, useExtrasQuery } from './api.ts';
import { ExtraDialog } from './extra-dialog.tsx';

function ExtraCard({ extra, onEdit }: { extra: Extra; onEdit: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [remove] = useDeleteExtraMutation();
  const { _id, name, description, price, propertyIds, groupIds, canEdit } = extra;
  const askToDelete = () =>
    confirmInToast(t('extras.deleteQuestion', { name }), t('common.delete'), () =>
      report(remove({ params: { id: _id } }), 'common.deleted', 'errors.SERVER_ERROR'),
    );

  return (
    <li className="card flex min-w-0 flex-col gap-2 p-4">
      <div className="flex justify-between gap-3 font-semibold">
        <h2 className="min-w-0">{name}</h2>
        <p>{format.money(price.amount, price.currency)}</p>
      </div>
      <p className="text-sm text-soft">{description}</p>
      <div className="mt-auto flex min-h-10 items-center">
        <div className="flex flex-wrap gap-1.5">
          <HomesBadges propertyIds={propertyIds} groupIds={groupIds} />
        </div>
        {canEdit && (
          <div className="ml-auto flex">
            <IconButton icon={Pencil} label={t('common.edit')} onClick={onEdit} />
            <IconButton icon={Trash2} label={t('common.delete')} onClick={askToDelete} />
          </div>
        )}
      </div>
    </li>
  );
}

interface Props {
  properties: Property[];
  onlyAt?: string;
  /** Beside the button that adds one. */
  children?: ReactNode;
}

export function Extras({ properties, onlyAt, children }: Props) {
  const currency = useCurrency();
  const { t } = useTranslation();
  const query = useExtrasQuery({});
  const extras =
    query.data?.filter(({ propertyIds }) => !onlyAt || propertyIds.includes(onlyAt)) ?? [];
  const [editing, setEditing] = useState<{ extra?: Extra }>();
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {t('extras.add')}
        </Button>
        {children}
      </div>
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {() =>
          extras.length === 0 ? (
            <Empty icon={Tag} text={t('extras.empty')} />
          ) : (
            <ul className="grid gap-3 sm:grid-cols-2 xl:grid-cols-3">
              {extras.map((extra) => (
                <ExtraCard key={extra._id} extra={extra} onEdit={() => setEditing({ extra })} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {editing && (
        <ExtraDialog
          {...editing}
          properties={properties}
          currency={query.data?.at(-1)?.price.currency ?? currency}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
