import type { Property } from '@porchlight/shared/contract';
import { Copy, LogOut, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/dialog.tsx';
import { confirmInToast, report } from '../../lib/report.ts';
import { useSession } from '../../lib/session.ts';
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

export function PropertyActions({ property }: { property: Property }) {
  const session = useSession();
  const isOwned = 'userId' in session && session.userId === property.owner._id;
  return isOwned ? <OwnerActions property={property} /> : <LeaveButton property={property} />;
}
