import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { useInstallationQuery } from '../../lib/queries.ts';
import { storage } from '../../lib/storage.ts';
import { AccountForm } from './account-form.tsx';
import { useSignUpMutation } from './api.ts';
import { AuthCard } from './auth-card.tsx';
import { Verification } from './verification.tsx';

export default function SignupPage() {
  const { t } = useTranslation();
  const [signUp, state] = useSignUpMutation();
  const [email, setEmail] = useState<string>();
  const needsPin = useInstallationQuery().data?.registration === 'pin';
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
        state={state}
        onSubmit={async (body) => {
          const { data } = await signUp({ body });
          if (data) storage.set('userEmail', data.email);
          setEmail(data?.email);
        }}
      />
    </AuthCard>
  );
}
