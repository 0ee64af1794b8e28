import type { NewAccount } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { hasCode } from '../../lib/explain.ts';
import { paths } from '../../lib/paths.ts';
import { useInstallationQuery } from '../../lib/queries.ts';
import { AccountForm } from './account-form.tsx';
import { useCorrectEmailMutation, useSignUpMutation } from './api.ts';
import { AuthCard } from './auth-card.tsx';
import { useAwaitCode, useSignInState } from './use-sign-in.ts';
import { Verification } from './verification.tsx';

export default function SignupPage() {
  const { t } = useTranslation();
  const [signUp, state] = useSignUpMutation();
  const [correct, correcting] = useCorrectEmailMutation();
  const { email } = useSignInState();
  const awaitCode = useAwaitCode();
  const needsPin = useInstallationQuery().data?.registration === 'pin';

  async function submit(body: NewAccount & { pin: string }): Promise<void> {
    const first = await signUp({ body });
    // The name, and the PIN, may have gone to this same person's try with a mistyped address.
    const mayBeOwn = hasCode(first.error, 'USERNAME_TAKEN') || hasCode(first.error, 'INVALID_PIN');
    const { data } = mayBeOwn ? await correct({ body }) : first;
    if (data) awaitCode(data.email);
  }

  if (email) return <Verification email={email} />;

  return (
    <AuthCard
      title={t('signup.title')}
      lead={t('signup.lead')}
      footer={
        <>
          {t('signup.haveAccount')}{' '}
          <Link to={paths.login} className="link">
            {t('login.submit')}
          </Link>
        </>
      }
    >
      <AccountForm
        pin={needsPin ? 'required' : 'optional'}
        action={t('signup.submit')}
        state={correcting.isLoading ? correcting : state}
        onSubmit={submit}
      />
    </AuthCard>
  );
}
