import {
  Activity,
  Bell,
  BookOpen,
  CalendarDays,
  CircleUser,
  Clock,
  Compass,
  Globe,
  House,
  Inbox,
  KeyRound,
  Languages,
  LayoutDashboard,
  type LucideIcon,
  MessageCircle,
  Plug,
  QrCode,
  ShieldCheck,
  Sparkles,
  Tag,
  UserPlus,
  Users,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { ButtonLink } from '../components/button.tsx';
import { Logo } from '../components/logo.tsx';
import type { TextKey } from '../lib/i18n.ts';
import { paths } from '../lib/paths.ts';
import { useSession } from '../lib/session.ts';

import { UnreadBadge } from './unread-badge.tsx';

const VERSION = '1.0.0';

interface Entry {
  to: string;
  text: TextKey;
  icon: LucideIcon;
  prefix?: true;
  adminOnly?: true;
}

/** By job. The day's work comes first, and needs no heading. */
const GROUPS: { title?: TextKey; links: Entry[] }[] = [
  {
    links: [
      { to: paths.dashboard, text: 'nav.dashboard', icon: LayoutDashboard },
      { to: paths.inbox, text: 'nav.inbox', icon: Inbox, prefix: true },
      { to: paths.stays, text: 'nav.stays', icon: CalendarDays, prefix: true },
      { to: paths.turnovers, text: 'nav.cleaning', icon: Sparkles, prefix: true },
    ],
  },
  {
    title: 'nav.group.homes',
    links: [
      { to: paths.properties, text: 'nav.properties', icon: House, prefix: true },
      { to: paths.essentials, text: 'nav.essentials', icon: KeyRound, prefix: true },
      { to: paths.faqs, text: 'nav.faqs', icon: BookOpen, prefix: true },
      { to: paths.extras, text: 'nav.extras', icon: Tag },
      { to: paths.tours, text: 'nav.tours', icon: Compass, prefix: true },
    ],
  },
  {
    title: 'nav.group.guests',
    links: [
      { to: paths.chat, text: 'nav.chat', icon: MessageCircle },
      { to: paths.accessCodes, text: 'nav.accessCodes', icon: QrCode, prefix: true },
      { to: paths.embed, text: 'nav.embed', icon: Globe, prefix: true },
      { to: paths.translations, text: 'nav.translations', icon: Languages },
      { to: paths.secrets, text: 'nav.secrets', icon: ShieldCheck },
    ],
  },
  {
    title: 'nav.group.team',
    links: [
      { to: paths.duty, text: 'nav.duty', icon: Clock },
      { to: paths.invitations, text: 'nav.invitations', icon: UserPlus },
      { to: paths.alerts, text: 'nav.alerts', icon: Bell },
    ],
  },
  {
    title: 'nav.group.settings',
    links: [
      { to: paths.integrations, text: 'nav.integrations', icon: Plug },
      { to: paths.users, text: 'nav.users', icon: Users, adminOnly: true },
      { to: paths.status, text: 'nav.status', icon: Activity, adminOnly: true },
      { to: paths.profile, text: 'nav.profile', icon: CircleUser },
    ],
  },
];

export function Sidebar({ onNavigate }: { onNavigate?: () => void }) {
  const { t } = useTranslation();
  const { role } = useSession();
  return (
    <div className="flex h-full w-64 flex-col gap-3 overflow-y-auto border-r border-line bg-card p-4">
      <div className="px-2 pt-2">
        <Logo />
      </div>
      {role === 'admin' || role === 'user' ? (
        <nav aria-label={t('nav.label')} className="grid gap-2.5">
          {GROUPS.map(({ title, links }) => (
            <div key={title ?? ''}>
              {title && <p className="px-3 pb-0.5 text-xs font-semibold text-ink">{t(title)}</p>}
              <ul aria-label={title && t(title)}>
                {links
                  .filter(({ adminOnly }) => !adminOnly || role === 'admin')
                  .map(({ to, text, icon: Icon, prefix }) => (
                    <li key={to}>
                      <NavLink
                        to={to}
                        end={!prefix}
                        onClick={onNavigate}
                        className="flex min-h-10 items-center gap-3 rounded-xl px-3 font-medium text-soft hover:bg-well aria-[current=page]:bg-glow aria-[current=page]:text-ember md:min-h-8 md:text-sm"
                      >
                        <Icon />
                        {t(text)}
                        {to === paths.inbox && <UnreadBadge />}
                      </NavLink>
                    </li>
                  ))}
              </ul>
            </div>
          ))}
        </nav>
      ) : (
        <div className="grid gap-2">
          <p className="mb-1 px-2 text-sm text-soft">{t('nav.guestPrompt')}</p>
          <ButtonLink to={paths.login} variant="primary">
            {t('login.submit')}
          </ButtonLink>
          <ButtonLink to={paths.signup}>{t('signup.submit')}</ButtonLink>
        </div>
      )}
      <p className="mt-auto px-3 text-xs text-soft">{t('nav.version', { version: VERSION })}</p>
    </div>
  );
}
