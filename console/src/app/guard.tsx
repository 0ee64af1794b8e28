import type { Role } from '@porchlight/shared/contract';
import { useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { Loading } from '../components/states.tsx';
import { hasCode } from '../lib/explain.ts';
import { paths, type SignInState } from '../lib/paths.ts';
import { useProfileQuery } from '../lib/queries.ts';
import { returningGuestCode } from '../lib/returning-guest.ts';
import { useSession } from '../lib/session.ts';
import { storage } from '../lib/storage.ts';

/** Steers people to the right screen. What they may read or change is the server's decision. */
export function Guard({ roles }: { roles: (Role | 'guest')[] }) {
  const session = useSession();
  const { pathname, search } = useLocation();
  const profile = useProfileQuery(undefined, { skip: !session.role || session.role === 'guest' });
  const from = pathname + search;
  // A screen reads the profile too. If its retry took it off the page, it would retry without end.
  const [hasFailed, setFailed] = useState(false);
  if (profile.isError && !hasFailed) setFailed(true);

  if (!session.role) {
    if (roles.includes('guest') && !session.ended && returningGuestCode()) return <Outlet />;
    const state: SignInState = session.ended === 'logout' ? {} : { from };
    return <Navigate to={paths.login} state={state} replace />;
  }
  if (profile.isLoading && !hasFailed) return <Loading />;
  if (!roles.includes(profile.data?.role ?? session.role))
    return <Navigate to={paths.landing} replace />;
  if (profile.data?.isVerified === false || hasCode(profile.error, 'EMAIL_NOT_VERIFIED')) {
    const state: SignInState = { from, email: storage.get('userEmail') ?? undefined };
    return <Navigate to={paths.verify} state={state} replace />;
  }
  return <Outlet />;
}
