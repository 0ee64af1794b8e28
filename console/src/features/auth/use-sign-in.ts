import type { Session } from '@porchlight/shared/contract';
import { useLocation, useNavigate } from 'react-router-dom';
import { paths, type SignInState } from '../../lib/paths.ts';
import { startSession } from '../../lib/session.ts';
import { storage } from '../../lib/storage.ts';

export function useSignInState(): SignInState {
  return useLocation().state ?? {};
}

/** Given a call that yielded a session, starts it and goes where the person was heading. */
export function useSignIn(): (result: { data?: Session }) => void {
  const navigate = useNavigate();
  const { from = paths.dashboard } = useSignInState();
  return ({ data }) => {
    if (!data) return;
    startSession(data);
    navigate(from, { replace: true });
  };
}

/** Puts the code screen for an address in this page's place, where a reload finds it again. */
export function useAwaitCode(): (email: string) => void {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const state = useSignInState();
  return (email) => {
    storage.set('userEmail', email);
    navigate(pathname, { replace: true, state: { ...state, email } satisfies SignInState });
  };
}
