import type { Session } from '@porchlight/shared/contract';
import { useLocation, useNavigate } from 'react-router-dom';
import { paths, type SignInState } from '../../lib/paths.ts';
import { startSession } from '../../lib/session.ts';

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
