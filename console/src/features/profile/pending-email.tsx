import { type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { CODE_LENGTH, CodeField } from '../../components/code-field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { OutboxNotice } from '../../components/outbox-notice.tsx';
import { report } from '../../lib/report.ts';
import { useCancelEmailMutation, useConfirmEmailMutation, useSaveProfileMutation } from './api.ts';

export function PendingEmail({ email }: { email: string }) {
  const { t } = useTranslation();
  const [code, setCode] = useState('');
  const [confirm, { isLoading }] = useConfirmEmailMutation();
  const [resend, resending] = useSaveProfileMutation();
  const [cancel] = useCancelEmailMutation();

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    report(confirm({ body: { code } }), 'profile.emailChanged', 'verify.failed');
  }

  return (
    <Form onSubmit={submit}>
      <Notice>{t('profile.pendingEmail', { email })}</Notice>
      <OutboxNotice />
      <CodeField value={code} onChange={setCode} />
      <Button type="submit" variant="primary" busy={isLoading} disabled={code.length < CODE_LENGTH}>
        {t('verify.submit')}
      </Button>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button
          busy={resending.isLoading}
          onClick={() =>
            report(resend({ body: { email } }), 'verify.resent', 'verify.resendFailed')
          }
        >
          {t('verify.resend')}
        </Button>
        <Button onClick={() => report(cancel({}), 'profile.emailKept', 'errors.SERVER_ERROR')}>
          {t('profile.cancelEmail')}
        </Button>
      </div>
    </Form>
  );
}
