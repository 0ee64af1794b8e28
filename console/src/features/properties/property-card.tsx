import type { Property } from '@porchlight/shared/contract';
import { BookOpen, Copy, House, LogOut, Pencil, QrCode, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, IconTile } from '../../components/badge.tsx';
import { ButtonLink, IconButton } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/dialog.tsx';
import { paths } from '../../lib/paths.ts';
import { confirmInToast, report } from '../../lib/report.ts';
import { useDeletePropertyMutation, useLeavePropertyMutation } from './api.ts';
import { DuplicateDialog } from './duplicate-dialog.tsx';
import { PropertyDialog } from './property-dialog.tsx';

function OwnerActions({ property }: { property: Property }) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'edit' | 'duplicate' | 'delete'>();
  const [remove] = useDeletePropertyMutation();
  const close = () => setDialog(undefined);
  return (
    <>
      <IconButton icon={Pencil} label={t('common.edit')} onClick={() => setDialog('edit')} />
      <IconButton
        icon={Copy}
        label={t('properties.duplicate')}
        onClick={() => setDialog('duplicate')}
      />
      <IconButton icon={Trash2} label={t('common.delete')} onClick={() => setDialog('delete')} />
      {dialog === 'edit' && <PropertyDialog property={property} onClose={close} />}
      {dialog === 'duplicate' && <DuplicateDialog property={property} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('properties.delete')}
          description={t('properties.deleteWarning', { name: property.name })}
          action={t('common.delete')}
          onConfirm={() =>
            report(
              remove({ params: { id: property._id } }),
              'properties.deleted',
              'properties.deleteFailed',
            )
          }
          onClose={close}
        />
      )}
    </>
  );
}

function LeaveButton({ property }: { property: Property }) {
  const { t } = useTranslation();
  const [leave] = useLeavePropertyMutation();
  const ask = () =>
    confirmInToast(
      t('properties.leaveQuestion', { name: property.name }),
      t('properties.leave'),
      () =>
        report(
          leave({ body: { propertyId: property._id } }),
          'properties.left',
          'properties.leaveFailed',
        ),
    );
  return <IconButton icon={LogOut} label={t('properties.leave')} onClick={ask} />;
}

export function PropertyCard({ property, isOwned }: { property: Property; isOwned: boolean }) {
  const { t } = useTranslation();
  const { _id, name, propertyType, location, faqCount, activeCodeCount, owner } = property;
  return (
    <li className="card flex min-w-0 flex-col gap-3 p-4">
      <div className="flex gap-3">
        <IconTile icon={House} />
        <div className="min-w-0">
          <h3 className="font-semibold">{name}</h3>
          <p className="text-sm text-soft">
            {propertyType} · {location}
          </p>
        </div>
      </div>
      <div className="flex flex-wrap gap-1.5">
        {!isOwned && (
          <Badge tone="accent">{t('properties.managedBadge', { name: owner.username })}</Badge>
        )}
        <Badge>{t('properties.faqCount', { count: faqCount })}</Badge>
        <Badge>{t('properties.codeCount', { count: activeCodeCount })}</Badge>
      </div>
      <div className="mt-auto flex flex-wrap items-center gap-1.5 border-t border-line pt-3">
        <ButtonLink to={`${paths.faqs}/${_id}`} icon={BookOpen}>
          {t('properties.faq')}
        </ButtonLink>
        <ButtonLink to={`${paths.accessCodes}/${_id}`} icon={QrCode} className="mr-auto">
          {t('properties.qr')}
        </ButtonLink>
        <div className="flex">
          {isOwned ? <OwnerActions property={property} /> : <LeaveButton property={property} />}
        </div>
      </div>
    </li>
  );
}
