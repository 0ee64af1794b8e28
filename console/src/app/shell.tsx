import { Inbox, Menu } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import { ButtonLink, IconButton } from '../components/button.tsx';
import { Logo } from '../components/logo.tsx';
import { paths } from '../lib/paths.ts';
import { useSession } from '../lib/session.ts';
import { AssistantBanner } from './assistant-banner.tsx';
import { ClockBanner } from './clock-banner.tsx';
import { EmergencyBanner } from './emergency-banner.tsx';
import { LiveInbox } from './live-inbox.tsx';
import { Overlays } from './overlays.tsx';
import { Sidebar } from './sidebar.tsx';
import { StaysBanner } from './stays-banner.tsx';
import { UnreadBadge } from './unread-badge.tsx';

/** The frame around signed-in screens. On a phone the sidebar waits behind a menu button. */
export default function Shell() {
  const { t } = useTranslation();
  const { role } = useSession();
  const isHost = role === 'admin' || role === 'user';
  const [isMenuOpen, setMenuOpen] = useState(false);
  return (
    <div className="flex min-h-dvh flex-col md:pl-64">
      <aside className="fixed inset-y-0 left-0 hidden md:block">
        <a href="#content" className="sr-only bg-card focus:not-sr-only focus:absolute focus:p-3">
          {t('nav.skip')}
        </a>
        <Sidebar />
      </aside>
      <header className="flex items-center gap-2 border-b border-line bg-card p-2 md:hidden">
        <Dialog.Root open={isMenuOpen} onOpenChange={setMenuOpen}>
          <Dialog.Trigger asChild>
            <IconButton icon={Menu} label={t('nav.menu')} />
          </Dialog.Trigger>
          <Dialog.Portal>
            <div className="overlay" />
            <Dialog.Content
              aria-describedby={undefined}
              className="fixed inset-y-0 left-0 z-40 outline-none"
            >
              <Dialog.Title className="sr-only">{t('nav.menu')}</Dialog.Title>
              <Sidebar onNavigate={() => setMenuOpen(false)} />
            </Dialog.Content>
          </Dialog.Portal>
        </Dialog.Root>
        <Logo />
        {isHost && (
          <ButtonLink to={paths.inbox} variant="quiet" icon={Inbox} className="ml-auto">
            <span className="sr-only">{t('nav.inbox')}</span>
            <UnreadBadge />
          </ButtonLink>
        )}
      </header>
      <main id="content" className="flex flex-1 flex-col">
        {isHost && <EmergencyBanner />}
        {isHost && <AssistantBanner />}
        {role === 'admin' && <ClockBanner />}
        {isHost && <StaysBanner />}
        {isHost && <LiveInbox />}
        <Outlet />
        {isHost && <Overlays />}
      </main>
    </div>
  );
}
