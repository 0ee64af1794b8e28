import type { ListedUser } from '@porchlight/shared/contract';
import { KeyRound, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../components/badge.tsx';
import { IconButton } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/dialog.tsx';
import { useFormat } from '../../lib/format.ts';
import { report } from '../../lib/report.ts';
import { useDeleteUserMutation } from './api.ts';

export function UserCard({ user, onPin }: { user: ListedUser; onPin: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [isDeleting, setDeleting] = useState(false);
  const [remove] = useDeleteUserMutation();
  const { _id, username, fullName, email, role, propertyCount: count } = user;
  const warning = [
    t('users.deleteWarning', { name: username }),
    count > 0 ? t('users.deleteProperties', { count }) : '',
  ];
  return (
    <li className="card flex min-w-0 flex-col gap-2 p-4">
      <div>
        <h2 className="font-semibold">
          {username} {fullName && <span className="font-normal text-soft">· {fullName}</span>}
        </h2>
        <p className="text-sm text-soft">{email}</p>
        <p className="text-sm text-soft">
          {t('users.joined', { date: format.date(user.joinDate) })}
        </p>
      </div>
      <div className="mt-auto flex items-center">
        <div className="flex flex-1 flex-wrap gap-1.5">
          <Badge tone={role === 'admin' ? 'accent' : 'plain'}>{t(`role.${role}`)}</Badge>
          {count > 0 && <Badge>{t('users.propertyCount', { count })}</Badge>}
          {!user.isVerified && <Badge tone="bad">{t('account.unverified')}</Badge>}
        </div>
        <IconButton icon={KeyRound} label={t('pin.generate')} onClick={onPin} />
        <IconButton icon={Trash2} label={t('common.delete')} onClick={() => setDeleting(true)} />
      </div>
      {isDeleting && (
        <ConfirmDialog
          title={t('users.delete')}
          description={warning.join(' ')}
          action={t('common.delete')}
          onConfirm={() =>
            report(remove({ params: { id: _id } }), 'users.deleted', 'users.deleteFailed')
          }
          onClose={() => setDeleting(false)}
        />
      )}
    </li>
  );
}
