import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLeaveGuard } from '../lib/use-leave-guard.ts';
import { Button, IconButton } from './button.tsx';

interface Props {
  title: string;
  description?: string;
  onClose: () => void;
  wide?: boolean;
  /** For a page in a language that the console does not have. */
  closeLabel?: string;
  /** For a dialog that stays open after a save: whether anything is unsaved. */
  isEdited?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. A stray tap outside, or Escape once something is typed, does not throw a form away. */
export function Dialog({
  title,
  description,
  onClose,
  wide,
  closeLabel,
  isEdited,
  children,
}: Props) {
  const { t } = useTranslation();
  const [hadInput, setHadInput] = useState(false);
  const wasEdited = isEdited ?? hadInput;
  useLeaveGuard(wasEdited, onClose);
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <div className="overlay grid grid-cols-1 items-end justify-items-center overflow-y-auto pt-6 sm:items-center sm:p-6">
          <Radix.Content
            {...(description ? {} : { 'aria-describedby': undefined })}
            onInteractOutside={(event) => event.preventDefault()}
            onInput={({ target }) =>
              (target as Element).matches('[type=search]') || setHadInput(true)
            }
            onEscapeKeyDown={(event) => wasEdited && event.preventDefault()}
            onCloseAutoFocus={() => opener?.focus()}
            className={`relative grid w-full grid-cols-1 gap-4 rounded-t-2xl border border-line bg-card p-5 shadow-xl sm:rounded-2xl sm:p-6 ${wide ? 'max-w-2xl' : 'max-w-md'}`}
          >
            <Radix.Title className="pr-10 text-xl font-bold">{title}</Radix.Title>
            {description && (
              <Radix.Description className="text-soft">{description}</Radix.Description>
            )}
            {children}
            <div className="absolute top-4 right-4">
              <IconButton icon={X} label={closeLabel ?? t('common.close')} onClick={onClose} />
            </div>
          </Radix.Content>
        </div>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps extends Pick<Props, 'title' | 'description' | 'onClose'> {
  action: string;
  /** In place of "Cancel", where that could be read as the action. */
  keep?: string;
  onConfirm: () => Promise<unknown>;
}

export function ConfirmDialog({ action, keep, onConfirm, ...dialog }: ConfirmProps) {
  const { t } = useTranslation();
  const [busy, setBusy] = useState(false);

  async function confirm(): Promise<void> {
    setBusy(true);
    await onConfirm();
    dialog.onClose();
  }

  return (
    <Dialog {...dialog}>
      <div className="flex justify-end gap-2">
        <Button onClick={dialog.onClose}>{keep ?? t('common.cancel')}</Button>
        <Button variant="danger" busy={busy} onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
