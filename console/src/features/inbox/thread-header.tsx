import { LANGUAGE_NAMES } from '@porchlight/shared/i18n/languages';
import { ArrowLeft, Bot, Check, Hand, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { Button, IconButton } from '../../components/button.tsx';
import { ConfirmDialog } from '../../components/dialog.tsx';
import { GuestName } from '../../components/guest-name.tsx';
import { StateBadge } from '../../components/state-badge.tsx';
import { explain } from '../../lib/explain.ts';
import { useSetStateMutation } from '../../lib/inbox.ts';
import { paths } from '../../lib/paths.ts';
import { report } from '../../lib/report.ts';
import { type OpenThread, useEraseThreadMutation } from './api.ts';

const ICONS = { 'take-over': Hand, 'hand-back': Bot, resolve: Check };

type Action = keyof typeof ICONS;

interface Props {
  thread: OpenThread;
  /** Set where it lies over another screen. */
  onClose?: () => void;
}

export function ThreadHeader({ thread, onClose }: Props) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const leave = onClose ?? (() => navigate(paths.inbox));
  const [setState] = useSetStateMutation();
  const [erase] = useEraseThreadMutation();
  const [isErasing, setErasing] = useState(false);
  const params = { id: thread._id };
  const actions: Action[] = [thread.pausedUntil ? 'hand-back' : 'take-over'];
  if (thread.waitingSince || thread.hasTrouble) actions.push('resolve');

  async function take(action: Action): Promise<void> {
    const { data, error } = await setState({ params, body: { action, seen: thread.position } });
    if (!data) toast.error(explain(error, 'errors.SERVER_ERROR'));
    else if (action === 'resolve' && data.state !== 'assistant') toast(t('inbox.wroteAgain'));
    else toast.success(t(`inbox.${action}.done`));
  }

  function confirmErase(): Promise<boolean> {
    leave();
    return report(erase({ params }), 'inbox.erased', 'errors.SERVER_ERROR');
  }

  return (
    <div className="flex flex-wrap items-center gap-2 border-b border-line bg-card p-2 lg:pl-4">
      <div className="flex min-w-0 flex-1 basis-64 items-center gap-1">
        <span className={onClose ? '' : 'lg:hidden'}>
          <IconButton
            icon={ArrowLeft}
            label={t(onClose ? 'common.back' : 'inbox.back')}
            onClick={leave}
          />
        </span>
        <div className="min-w-0 flex-1">
          <h2 className="truncate font-semibold">{thread.property.name}</h2>
          <p className="truncate text-xs text-soft">
            <GuestName {...thread} />
            {thread.email && ` · ${thread.email}`}
            {thread.language &&
              ` · ${thread.isOtherLanguage ? t('translations.other') : LANGUAGE_NAMES[thread.language]}`}
          </p>
        </div>
        <StateBadge {...thread} />
      </div>
      <div className="flex items-center gap-1.5 max-sm:w-full">
        {actions.map((action) => (
          <Button
            key={action}
            icon={ICONS[action]}
            className="max-sm:flex-1 max-sm:px-2"
            onClick={() => take(action)}
          >
            {t(`inbox.${action}`)}
          </Button>
        ))}
        <IconButton icon={Trash2} label={t('inbox.erase')} onClick={() => setErasing(true)} />
      </div>
      {isErasing && (
        <ConfirmDialog
          title={t('inbox.erase')}
          description={t('inbox.eraseWarning')}
          action={t('common.delete')}
          onConfirm={confirmErase}
          onClose={() => setErasing(false)}
        />
      )}
    </div>
  );
}
