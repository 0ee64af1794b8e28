import { type ChangeEvent, type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain, hasCode } from '../../lib/explain.ts';
import { paths, type SignInState } from '../../lib/paths.ts';
import { endSession, useSession } from '../../lib/session.ts';
import { storage } from '../../lib/storage.ts';
import { useLogInMutation } from './api.ts';
import { AuthCard } from './auth-card.tsx';
import { DeadLinkNotice } from './dead-link-notice.tsx';
import { useSecondStep } from './use-second-step.tsx';
import { useSignIn, useSignInState } from './use-sign-in.ts';

export default function LoginPage() {
  const { t } = useTranslation();
  // Two required fields do not earn the form library its 12 KB on the page that everyone loads first.
  const [body, setBody] = useState({ username: '', password: '' });
  const [wasSubmitted, setSubmitted] = useState(false);
  const [logIn, { error: refusal, isLoading }] = useLogInMutation();
  const { code, field: codeField, error } = useSecondStep(refusal);
  const session = useSession();
  const { from } = useSignInState();
  const navigate = useNavigate();
  const signIn = useSignIn();

  const field = (name: keyof typeof body) => ({
    name,
    value: body[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      setBody((before) => ({ ...before, [name]: target.value })),
    error: wasSubmitted && !body[name] ? t(`validation.${name}Required`) : undefined,
  });

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setSubmitted(true);
    if (!body.username || !body.password) return;
    const result = await logIn({ body: { ...body, code } });
    const unverified = hasCode(result.error, 'EMAIL_NOT_VERIFIED')
      ? result.error
      : !result.data?.isVerified && result.data;
    if (!unverified) return signIn(result);
    const { email } = unverified;
    endSession();
    storage.set('userEmail', email ?? null);
    navigate(paths.verify, { state: { email, from } satisfies SignInState });
  }

  return (
    <AuthCard
      title={t('login.title')}
      lead={t('login.lead')}
      footer={
        <>
          {t('login.noAccount')}{' '}
          <Link to={paths.signup} className="link">
            {t('signup.submit')}
          </Link>
        </>
      }
    >
      <DeadLinkNotice />
      <Notice>{!session.role && session.ended === 'expired' && t('errors.UNAUTHORIZED')}</Notice>
      <Form onSubmit={submit}>
        <Field
          label={t('login.username')}
          autoComplete="username"
          autoCapitalize="none"
          {...field('username')}
        />
        <Field
          label={t('password.label')}
          type="password"
          autoComplete="current-password"
          {...field('password')}
        />
        {codeField}
        <Notice tone="bad">{Boolean(error) && explain(error, 'login.failed')}</Notice>
        <Button type="submit" variant="primary" busy={isLoading}>
          {t('login.submit')}
        </Button>
      </Form>
      <Link to={paths.forgotPassword} className="link justify-self-center text-sm">
        {t('forgot.link')}
      </Link>
    </AuthCard>
  );
}
