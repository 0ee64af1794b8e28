import { Dialog } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import { ThreadView } from './thread-view.tsx';

/** A conversation over another screen. A draft is kept, so it may close at a tap. */
export default function ThreadOverlay({ id, onClose }: { id: string; onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <div className="overlay" />
        <Dialog.Content
          aria-describedby={undefined}
          onInteractOutside={(event) =>
            (event.target as Element).closest('[data-sonner-toast]') && event.preventDefault()
          }
          className="fixed inset-y-0 right-0 z-40 grid w-full max-w-4xl grid-cols-1 grid-rows-1 bg-page shadow-xl outline-none"
        >
          <Dialog.Title className="sr-only">{t('nav.inbox')}</Dialog.Title>
          <ThreadView id={id} onClose={onClose} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
