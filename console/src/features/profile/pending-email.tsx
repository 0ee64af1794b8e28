import { type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { CODE_LENGTH, CodeField } from '../../components/code-field.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { OutboxNotice } from '../../components/outbox-notice.tsx';
import { report } from '../../lib/report.ts';
import { useConfirmEmailMutation } from './api.ts';

export function PendingEmail({ email }: { email: string }) {
  const { t } = useTranslation();
  const [code, setCode] = useState('');
  const [confirm, { isLoading }] = useConfirmEmailMutation();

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
    </Form>
  );
}
