import { useRef, useState } from 'preact/hooks';
import { Pictogram, type PictogramName } from '../guide/pictogram.tsx';
import { Icon } from '../lib/icon.tsx';
import { pageOf } from './page-state.ts';
import type { PageView } from './page-view.ts';

/** Chromium's offer to install the page. Other browsers do that from a menu of their own. */
let installation: (Event & { prompt?: () => Promise<unknown> }) | undefined;
addEventListener('beforeinstallprompt', (event) => {
  installation = event;
});

export function GuestMenu({ chat, t, outer }: PageView) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isExplaining, setExplaining] = useState(false);
  const page = pageOf(chat);
  const { hostContact, platformSafe = true } = page.home ?? chat.opened ?? {};
  const stay = page.home?.stay;
  const { name = '', phone } = hostContact ?? {};
  const hasForm = chat.opened?.stay && stay && stay.form.mode !== 'off';
  const close = () => dialog.current?.close();

  function install(): void {
    installation?.prompt?.();
    setExplaining(!installation);
    installation = undefined;
  }

  const item = (icon: PictogramName, text: string, screen: Parameters<typeof page.show>[0]) => (
    <button
      type="button"
      onClick={() => {
        close();
        page.show(screen);
      }}
    >
      <Pictogram name={icon} />
      {text}
    </button>
  );
  return (
    <>
      <button
        type="button"
        class="round"
        aria-label={t('menu')}
        aria-haspopup="dialog"
        onClick={() => dialog.current?.showModal()}
      >
        <Pictogram name="menu" />
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a dialog closes on Escape by itself */}
      <dialog
        class="drawer"
        ref={dialog}
        aria-label={t('menu')}
        onClick={({ target }) => target === dialog.current && close()}
      >
        <div class="entries">
          <button type="button" class="round" aria-label={outer.t('close')} onClick={close}>
            <Icon name="close" />
          </button>
          {item('home', t(stay ? 'menu.stay' : 'home'), 'home')}
          {item('guide', t('title'), 'guide')}
          {hasForm && item('rules', t('menu.form'), 'form')}
          {item('chat', t('write'), 'chat')}
          {phone && (
            <a href={`tel:${phone}`}>
              <Pictogram name="phone" />
              {outer.t('call', { name })}
            </a>
          )}
          {!matchMedia('(display-mode: standalone)').matches && (
            <button type="button" onClick={install}>
              <Pictogram name="install" />
              {t('menu.install')}
            </button>
          )}
          {isExplaining && (
            <p class="note" role="status">
              {t('menu.installByHand')}
            </p>
          )}
          {!platformSafe && (
            <p class="note for-hosts">
              {t('hostPrompt')} <a href="/login">{t('login')}</a> ·{' '}
              <a href="/signup">{t('signup')}</a>
            </p>
          )}
        </div>
      </dialog>
    </>
  );
}
