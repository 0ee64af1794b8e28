import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Notice } from '../../components/notice.tsx';
import { AccountForm } from './account-form.tsx';
import { useSetUpMutation } from './api.ts';
import { AuthCard } from './auth-card.tsx';
import { useSignIn } from './use-sign-in.ts';

export default function SetupPage() {
  const { t } = useTranslation();
  const token = useSearchParams()[0].get('token');
  const [setUp, state] = useSetUpMutation();
  const signIn = useSignIn();
  return (
    <AuthCard title={t('setup.title')} lead={t('setup.lead')}>
      {token ? (
        <AccountForm
          action={t('setup.submit')}
          state={state}
          onSubmit={(account) => setUp({ body: { ...account, token } }).then(signIn)}
        />
      ) : (
        <Notice tone="bad">{t('errors.INVALID_LINK')}</Notice>
      )}
    </AuthCard>
  );
}
