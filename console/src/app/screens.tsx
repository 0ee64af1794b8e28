import { type ComponentType, lazy, Suspense, useEffect } from 'react';
import { Outlet, type RouteObject, useLocation, useRoutes } from 'react-router-dom';
import { Loading } from '../components/states.tsx';
import { paths } from '../lib/paths.ts';
import { useSession } from '../lib/session.ts';
import { Guard } from './guard.tsx';

const Toasts = lazy(() => import('./toasts.tsx'));

const Shell = lazy(() => import('./shell.tsx'));

const ShellIfSignedIn = () => (useSession().role ? <Shell /> : <Outlet />);

function screen(path: string, load: () => Promise<{ default: ComponentType }>) {
  return { path, Component: lazy(load) };
}

function signedIn(
  roles: Parameters<typeof Guard>[0]['roles'],
  screens: RouteObject[],
): RouteObject {
  return {
    element: <Guard roles={roles} />,
    children: [{ Component: Shell, children: screens }],
  };
}

const ROUTES = [
  screen(paths.landing, () => import('../features/landing/landing-page.tsx')),
  screen(paths.login, () => import('../features/auth/login-page.tsx')),
  screen(paths.signup, () => import('../features/auth/signup-page.tsx')),
  screen(paths.verify, () => import('../features/auth/verify-page.tsx')),
  screen(paths.join, () => import('../features/auth/join-page.tsx')),
  screen(`${paths.cleanerPage}/:token`, () => import('../features/cleaner-page/cleaner-page.tsx')),
  screen(paths.setup, () => import('../features/auth/setup-page.tsx')),
  screen(paths.forgotPassword, () => import('../features/auth/forgot-password-page.tsx')),
  screen(paths.resetPassword, () => import('../features/auth/reset-password-page.tsx')),
  signedIn(
    ['admin', 'user'],
    [
      screen(paths.dashboard, () => import('../features/dashboard/dashboard-page.tsx')),
      screen(`${paths.inbox}/:threadId?`, () => import('../features/inbox/inbox-page.tsx')),
      screen(paths.questions, () => import('../features/inbox/questions-page.tsx')),
      screen(paths.requests, () => import('../features/inbox/requests-page.tsx')),
      screen(paths.savedReplies, () => import('../features/inbox/saved-replies-page.tsx')),
      screen(paths.turnovers, () => import('../features/cleaning/turnovers-page.tsx')),
      screen(paths.tasks, () => import('../features/cleaning/tasks-page.tsx')),
      screen(paths.cleaners, () => import('../features/cleaning/cleaners-page.tsx')),
      screen(paths.duty, () => import('../features/team/duty-page.tsx')),
      screen(paths.integrations, () => import('../features/integrations/integrations-page.tsx')),
      {
        ...screen(
          `${paths.properties}/:propertyId`,
          () => import('../features/properties/home-page.tsx'),
        ),
        children: [
          screen('', () => import('../features/faqs/home-tab.tsx')),
          screen('stays', () => import('../features/stays/home-tab.tsx')),
          screen('codes', () => import('../features/access-codes/home-tab.tsx')),
          screen('extras', () => import('../features/extras/home-tab.tsx')),
          screen('team', () => import('../features/team/home-tab.tsx')),
        ],
      },
      screen(paths.sharedFaqs, () => import('../features/faqs/shared-faqs-page.tsx')),
      screen(
        `${paths.essentials}/:propertyId?`,
        () => import('../features/essentials/essentials-page.tsx'),
      ),
      screen(
        `${paths.amenities}/:propertyId?`,
        () => import('../features/essentials/amenities-page.tsx'),
      ),
      screen(
        `${paths.guestPage}/:propertyId?`,
        () => import('../features/essentials/guest-page.tsx'),
      ),
      screen(paths.translations, () => import('../features/translations/translations-page.tsx')),
      screen(paths.secrets, () => import('../features/secrets/secrets-page.tsx')),
      screen(paths.stays, () => import('../features/stays/today-page.tsx')),
      screen(paths.timeline, () => import('../features/stays/timeline-page.tsx')),
      screen(paths.templates, () => import('../features/stays/templates-page.tsx')),
      screen(paths.calendars, () => import('../features/stays/calendars-page.tsx')),
      screen(`${paths.signs}/:propertyId?`, () => import('../features/signs/signs-page.tsx')),
      screen(paths.extras, () => import('../features/extras/extras-page.tsx')),
      screen(paths.alerts, () => import('../features/alerts/alerts-page.tsx')),
      screen(paths.properties, () => import('../features/properties/properties-page.tsx')),
      screen(`${paths.faqs}/:propertyId?`, () => import('../features/faqs/faqs-page.tsx')),
      screen(
        `${paths.accessCodes}/:propertyId?`,
        () => import('../features/access-codes/access-codes-page.tsx'),
      ),
      screen(`${paths.tours}/:propertyId?`, () => import('../features/tours/tours-page.tsx')),
      screen(`${paths.embed}/:propertyId?`, () => import('../features/embed/embed-page.tsx')),
      screen(paths.invitations, () => import('../features/invitations/invitations-page.tsx')),
      screen(paths.profile, () => import('../features/profile/profile-page.tsx')),
    ],
  ),
  signedIn(
    ['admin', 'user', 'guest'],
    [screen(paths.chat, () => import('../features/chat/chat-page.tsx'))],
  ),
  signedIn(
    ['admin'],
    [
      screen(paths.status, () => import('../features/status/status-page.tsx')),
      screen(paths.users, () => import('../features/users/users-page.tsx')),
    ],
  ),
  { Component: ShellIfSignedIn, children: [screen('*', () => import('./not-found-page.tsx'))] },
];

export function Screens() {
  const { pathname } = useLocation();
  useEffect(() => {
    if (pathname && !location.hash) scrollTo(0, 0);
  }, [pathname]);
  return (
    <>
      <Suspense fallback={<Loading />}>{useRoutes(ROUTES)}</Suspense>
      <Suspense>
        <Toasts />
      </Suspense>
    </>
  );
}
