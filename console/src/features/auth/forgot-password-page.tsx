import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/button.tsx';
import { EmailField } from '../../components/email-field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { OutboxNotice } from '../../components/outbox-notice.tsx';
import { explain } from '../../lib/explain.ts';
import { validEmail } from '../../lib/field-rules.ts';
import { paths } from '../../lib/paths.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useForgotPasswordMutation } from './api.ts';
import { AuthCard } from './auth-card.tsx';

export default function ForgotPasswordPage() {
  const { t } = useTranslation();
  const form = useCheckedForm({ email: '' });
  const [request, { error, isLoading, isSuccess }] = useForgotPasswordMutation();
  return (
    <AuthCard title={t('forgot.title')} lead={t('forgot.lead')}>
      <Form onSubmit={form.handleSubmit((body) => request({ body }))}>
        <EmailField {...form.field('email', validEmail)} />
        <Notice tone="bad">{error && explain(error, 'errors.SERVER_ERROR')}</Notice>
        <Notice tone="good">{isSuccess && t('forgot.sent')}</Notice>
        {isSuccess && <OutboxNotice />}
        <Button type="submit" variant="primary" busy={isLoading}>
          {t('forgot.submit')}
        </Button>
      </Form>
      <ButtonLink to={paths.login} variant="quiet">
        {t('login.back')}
      </ButtonLink>
    </AuthCard>
  );
}
