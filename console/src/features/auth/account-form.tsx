import type { NewAccount } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { EmailField } from '../../components/email-field.tsx';
import { Field } from '../../components/field.tsx';
import { Form } from '../../components/form.tsx';
import { NewPasswordFields } from '../../components/new-password-fields.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain } from '../../lib/explain.ts';
import { validEmail, validUsername } from '../../lib/field-rules.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';

interface Props {
  pin?: 'required' | 'optional';
  /** An address that is settled already. */
  email?: string;
  action: string;
  state: { error?: unknown; isLoading: boolean };
  onSubmit: (account: NewAccount & { pin: string }) => void;
}

export function AccountForm({ pin, email, action, state, onSubmit }: Props) {
  const { t } = useTranslation();
  const language = useLanguage();
  const form = useCheckedForm({
    username: '',
    email: email ?? '',
    password: '',
    confirmation: '',
    pin: '',
  });
  return (
    <Form
      onSubmit={form.handleSubmit(({ confirmation: _, ...account }) =>
        onSubmit({ ...account, language }),
      )}
    >
      <Field
        label={t('account.username')}
        autoComplete="username"
        autoCapitalize="none"
        maxLength={LIMITS.usernameMax}
        {...form.field('username', validUsername)}
      />
      <EmailField
        readOnly={Boolean(email)}
        maxLength={LIMITS.email}
        {...form.field('email', validEmail)}
      />
      <NewPasswordFields form={form} label={t('password.label')} />
      {pin && (
        <Field
          label={t('signup.pin')}
          hint={t(`signup.pin.${pin}`)}
          inputMode="numeric"
          autoComplete="off"
          maxLength={20}
          {...form.field(
            'pin',
            (value) => pin === 'optional' || value.trim() !== '' || t('errors.PIN_REQUIRED'),
          )}
        />
      )}
      <Notice tone="bad">{Boolean(state.error) && explain(state.error, 'signup.failed')}</Notice>
      <Button type="submit" variant="primary" busy={state.isLoading}>
        {action}
      </Button>
    </Form>
  );
}
