import type { ManagedTour } from '@porchlight/shared/contract';
import { Mountain, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { IconButton } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/dialog.tsx';
import { useFormat } from '../../lib/format.ts';
import { report } from '../../lib/report.ts';
import { useDeleteTourMutation } from './api.ts';
import { thumbnailOf } from './photo-picker.tsx';

export function TourCard({ tour, onEdit }: { tour: ManagedTour; onEdit: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [isDeleting, setDeleting] = useState(false);
  const [remove] = useDeleteTourMutation();
  const {
    _id,
    name,
    description,
    price,
    photos: [photo],
    canEdit,
    propertyIds,
  } = tour;
  return (
    <li className="card flex min-w-0 flex-col overflow-hidden">
      <div className="grid aspect-2/1 place-items-center overflow-hidden bg-well text-2xl text-soft">
        {photo ? (
          <img src={thumbnailOf(photo)} alt="" className="aspect-2/1 w-full object-cover" />
        ) : (
          <Mountain />
        )}
      </div>
      <div className="flex flex-1 flex-col gap-1 p-4">
        <h2 className="font-semibold">{name}</h2>
        <p className="line-clamp-2 text-sm text-soft">{description}</p>
        <div className="mt-auto flex items-center pt-1">
          <div className="flex flex-1 flex-wrap gap-1.5">
            {price && <Badge tone="accent">{format.money(price.amount, price.currency)}</Badge>}
            {(!canEdit || propertyIds.length > 1) && (
              <Badge>{t(canEdit ? 'tours.shared' : 'tours.ownersOnly')}</Badge>
            )}
          </div>
          {canEdit && <IconButton icon={Pencil} label={t('common.edit')} onClick={onEdit} />}
          {canEdit && (
            <IconButton
              icon={Trash2}
              label={t('common.delete')}
              onClick={() => setDeleting(true)}
            />
          )}
        </div>
      </div>
      {isDeleting && (
        <ConfirmDialog
          title={t('tours.delete')}
          description={t('tours.deleteWarning', { name })}
          action={t('common.delete')}
          onConfirm={() =>
            report(remove({ params: { id: _id } }), 'tours.deleted', 'errors.SERVER_ERROR')
          }
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  );
}
