import { type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../components/button.tsx';
import { CODE_LENGTH, CodeField } from '../../components/code-field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { OutboxNotice } from '../../components/outbox-notice.tsx';
import { explain } from '../../lib/explain.ts';
import { paths } from '../../lib/paths.ts';
import { useFlash } from '../../lib/use-flash.ts';
import { useResendMutation, useVerifyMutation } from './api.ts';
import { AuthCard } from './auth-card.tsx';
import { CorrectEmail } from './correct-email.tsx';
import { useSignIn } from './use-sign-in.ts';

export function Verification({ email }: { email: string }) {
  const { t } = useTranslation();
  const [code, setCode] = useState('');
  const [verify, verifying] = useVerifyMutation();
  const [resend, resending] = useResendMutation();
  const [resent, flash] = useFlash(5000);
  const [isCorrecting, setCorrecting] = useState(false);
  const signIn = useSignIn();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    resending.reset();
    verify({ body: { email, code } }).then(signIn);
  }

  async function sendAgain(): Promise<void> {
    verifying.reset();
    const { data } = await resend({ body: { email } });
    if (data) flash(t('verify.resent'));
  }

  if (isCorrecting) return <CorrectEmail email={email} onClose={() => setCorrecting(false)} />;
  return (
    <AuthCard
      title={t('verify.title')}
      lead={t('verify.lead', { email })}
      footer={t('verify.spam')}
    >
      <OutboxNotice />
      <Form onSubmit={submit}>
        <CodeField value={code} onChange={setCode} />
        <Notice tone="bad">{verifying.error && explain(verifying.error, 'verify.failed')}</Notice>
        <Notice tone="bad">
          {resending.error && explain(resending.error, 'verify.resendFailed')}
        </Notice>
        <Notice tone="good">{resent}</Notice>
        <Button
          type="submit"
          variant="primary"
          busy={verifying.isLoading}
          disabled={code.length < CODE_LENGTH}
        >
          {t('verify.submit')}
        </Button>
      </Form>
      <div className="grid gap-1">
        <Button busy={resending.isLoading} onClick={sendAgain}>
          {t('verify.resend')}
        </Button>
        <Button variant="quiet" onClick={() => setCorrecting(true)}>
          {t('verify.correct')}
        </Button>
        <ButtonLink to={paths.login} variant="quiet">
          {t('login.back')}
        </ButtonLink>
      </div>
    </AuthCard>
  );
}
