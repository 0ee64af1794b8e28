import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Notice } from '../../components/notice.tsx';
import { AccountForm } from './account-form.tsx';
import { useSetUpMutation } from './api.ts';
import { AuthCard } from './auth-card.tsx';
import { useEnter } from './use-enter.ts';

export default function SetupPage() {
  const { t } = useTranslation();
  const token = useSearchParams()[0].get('token');
  const [setUp, state] = useSetUpMutation();
  const enter = useEnter();
  return (
    <AuthCard title={t('setup.title')} lead={t('setup.lead')}>
      {token ? (
        <AccountForm
          action={t('setup.submit')}
          state={state}
          onSubmit={(account) => setUp({ body: { ...account, token } }).then(enter)}
        />
      ) : (
        <Notice tone="bad">{t('errors.INVALID_LINK')}</Notice>
      )}
    </AuthCard>
  );
}
