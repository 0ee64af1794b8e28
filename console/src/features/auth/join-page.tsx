import type { Session } from '@porchlight/shared/contract';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { Button, ButtonLink } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Loaded } from '../../components/states.tsx';
import { explain, hasCode } from '../../lib/explain.ts';
import { paths, type SignInState } from '../../lib/paths.ts';
import { useProfileQuery } from '../../lib/queries.ts';
import { endSession, useSession } from '../../lib/session.ts';
import { AccountForm } from './account-form.tsx';
import {
  useAcceptByLinkMutation,
  useInvitationLinkQuery,
  useSignUpInvitedMutation,
} from './api.ts';
import { AuthCard } from './auth-card.tsx';
import { useSignIn } from './use-sign-in.ts';

function Accept({ token }: { token: string }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const name = useProfileQuery().data?.username;
  const [accept, { error, isLoading }] = useAcceptByLinkMutation();

  async function submit(): Promise<void> {
    if (!(await accept({ params: { token } })).data) return;
    toast.success(t('invitations.accepted'));
    navigate(paths.dashboard, { replace: true });
  }

  return (
    <>
      <Notice tone="bad">{error && explain(error, 'invitations.acceptFailed')}</Notice>
      <Button variant="primary" busy={isLoading} disabled={!name} onClick={submit}>
        {t('join.acceptAs', { name })}
      </Button>
      <Button variant="quiet" onClick={() => endSession('logout')}>
        {t('join.otherAccount')}
      </Button>
    </>
  );
}

/** Where a mailed invitation leads. */
export default function JoinPage() {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const token = new URLSearchParams(search).get('token') || 'none';
  const [signUp, state] = useSignUpInvitedMutation();
  const [joined, setJoined] = useState<Session>();
  // A new session reads everything again, so the link that it has used up is let go of first.
  const query = useInvitationLinkQuery({ params: { token } }, { skip: Boolean(joined) });
  const signIn = useEffectEvent(useSignIn());
  useEffect(() => signIn({ data: joined }), [joined]);
  const isSignedIn = 'userId' in useSession();
  const { data: invitation, error } = query;
  const isDead =
    !invitation && (hasCode(error, 'NOT_FOUND') || hasCode(error, 'INVITATION_EXPIRED'));
  const logIn: SignInState = isDead ? {} : { from: pathname + search };

  return (
    <AuthCard
      title={t('join.title')}
      lead={
        invitation
          ? t('join.lead', { name: invitation.inviter, count: invitation.propertyCount })
          : ''
      }
      footer={
        !isSignedIn &&
        !invitation?.hasAccount && (
          <>
            {t('signup.haveAccount')}{' '}
            <Link to={paths.login} state={logIn} className="link">
              {t('login.submit')}
            </Link>
          </>
        )
      }
    >
      {isDead ? (
        <Notice tone="bad">{t('join.dead')}</Notice>
      ) : (
        <Loaded query={query} failed="invitations.loadFailed">
          {({ email, hasAccount }) =>
            isSignedIn ? (
              <Accept token={token} />
            ) : hasAccount ? (
              <ButtonLink to={paths.login} state={logIn} variant="primary">
                {t('join.logIn')}
              </ButtonLink>
            ) : (
              <AccountForm
                email={email}
                action={t('join.submit')}
                state={state}
                onSubmit={(body) =>
                  signUp({ params: { token }, body }).then(({ data }) => setJoined(data))
                }
              />
            )
          }
        </Loaded>
      )}
    </AuthCard>
  );
}
