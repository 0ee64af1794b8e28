import type { Extra, Property } from '@porchlight/shared/contract';
import { Pencil, Plus, Tag, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { Button, IconButton } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { WithProperties } from '../../components/with-properties.tsx';
import { useFormat } from '../../lib/format.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useDeleteExtraMutation, useExtrasQuery } from './api.ts';
import { ExtraDialog } from './extra-dialog.tsx';

function ExtraCard({ extra, onEdit }: { extra: Extra; onEdit: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [remove] = useDeleteExtraMutation();
  const { _id, name, description, price, propertyIds, canEdit } = extra;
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
        <Badge>{t('common.propertyCount', { count: propertyIds.length })}</Badge>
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

function Extras({ properties }: { properties: Property[] }) {
  const { t } = useTranslation();
  const query = useExtrasQuery({});
  const [editing, setEditing] = useState<{ extra?: Extra }>();
  return (
    <>
      <Button
        variant="primary"
        icon={Plus}
        className="justify-self-start"
        onClick={() => setEditing({})}
      >
        {t('extras.add')}
      </Button>
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {(extras) =>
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
          currency={query.data?.at(-1)?.price.currency ?? 'USD'}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

export default function ExtrasPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.extras')} lead={t('extras.lead')}>
      <WithProperties failed="picker.loadFailed">
        {(all) => <Extras properties={all} />}
      </WithProperties>
    </Page>
  );
}
