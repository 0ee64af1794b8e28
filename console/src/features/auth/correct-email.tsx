import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { EmailField } from '../../components/email-field.tsx';
import { Field } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain, hasCode } from '../../lib/explain.ts';
import { anyPassword, validEmail } from '../../lib/field-rules.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useCorrectEmailMutation } from './api.ts';
import { AuthCard } from './auth-card.tsx';
import { useAwaitCode } from './use-sign-in.ts';

export function CorrectEmail({ email, onClose }: { email: string; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useCheckedForm({ email, password: '' });
  const [correct, { error, isLoading }] = useCorrectEmailMutation();
  const awaitCode = useAwaitCode();

  const submit = form.handleSubmit(async (values) => {
    const { data } = await correct({ body: { ...values, username: email } });
    if (!data) return;
    awaitCode(data.email);
    onClose();
  });

  return (
    <AuthCard title={t('verify.correct')} lead={t('verify.correct.lead')}>
      <Form onSubmit={submit}>
        <EmailField maxLength={LIMITS.email} {...form.field('email', validEmail)} />
        <Field
          label={t('password.label')}
          type="password"
          autoComplete="current-password"
          {...form.field('password', anyPassword)}
        />
        <Notice tone="bad">
          {hasCode(error, 'INVALID_CREDENTIALS')
            ? t('verify.correct.wrongPassword')
            : error && explain(error, 'verify.resendFailed')}
        </Notice>
        <FormActions busy={isLoading} onCancel={onClose} submit={t('verify.correct.submit')} />
      </Form>
    </AuthCard>
  );
}
