import type { Profile } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { Field, TextArea } from '../../components/field.tsx';
import { Form, FormActions } from '../../components/form.tsx';
import { NewPasswordFields } from '../../components/new-password-fields.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain } from '../../lib/explain.ts';
import { validEmail } from '../../lib/field-rules.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useChangePasswordMutation, useSaveProfileMutation } from './api.ts';

export interface ProfileFormProps {
  user: Profile;
  onSaved: () => void;
  onCancel: () => void;
}

function Outcome({
  state,
  onCancel,
}: {
  state: { error?: unknown; isLoading: boolean };
  onCancel: () => void;
}) {
  return (
    <>
      <Notice tone="bad">
        {Boolean(state.error) && explain(state.error, 'errors.SERVER_ERROR')}
      </Notice>
      <FormActions busy={state.isLoading} onCancel={onCancel} />
    </>
  );
}

export function BasicForm({
  user: { fullName, email, phone },
  onSaved,
  onCancel,
}: ProfileFormProps) {
  const { t } = useTranslation();
  const form = useCheckedForm({ fullName, email, phone });
  const [save, state] = useSaveProfileMutation();
  return (
    <Form onSubmit={form.handleSubmit(async (body) => (await save({ body })).data && onSaved())}>
      <Field
        label={t('account.fullName')}
        autoComplete="name"
        maxLength={LIMITS.name}
        {...form.field('fullName')}
      />
      <Field
        label={t('account.email')}
        hint={t('profile.email.hint')}
        type="email"
        autoComplete="email"
        {...form.field('email', validEmail)}
      />
      <Field
        label={t('account.phone')}
        hint={t('profile.phone.hint')}
        type="tel"
        autoComplete="tel"
        maxLength={LIMITS.phone}
        {...form.field('phone')}
      />
      <Outcome state={state} onCancel={onCancel} />
    </Form>
  );
}

export function AdditionalForm({ user: { location, bio }, onSaved, onCancel }: ProfileFormProps) {
  const { t } = useTranslation();
  const form = useCheckedForm({ location, bio });
  const [save, state] = useSaveProfileMutation();
  return (
    <Form onSubmit={form.handleSubmit(async (body) => (await save({ body })).data && onSaved())}>
      <Field
        label={t('account.location')}
        maxLength={LIMITS.location}
        {...form.field('location')}
      />
      <TextArea label={t('account.bio')} maxLength={LIMITS.bio} {...form.field('bio')} />
      <Outcome state={state} onCancel={onCancel} />
    </Form>
  );
}

export function PasswordForm({ onSaved, onCancel }: ProfileFormProps) {
  const { t } = useTranslation();
  const form = useCheckedForm({ currentPassword: '', password: '', confirmation: '' });
  const [change, state] = useChangePasswordMutation();
  const submit = form.handleSubmit(async ({ currentPassword, password }) => {
    const { data } = await change({ body: { currentPassword, newPassword: password } });
    if (data) onSaved();
  });
  return (
    <Form onSubmit={submit}>
      <Field
        label={t('password.current')}
        type="password"
        autoComplete="current-password"
        {...form.field(
          'currentPassword',
          (value) => value !== '' || t('validation.passwordRequired'),
        )}
      />
      <NewPasswordFields form={form} label={t('password.new')} />
      <p className="text-sm text-soft">{t('profile.endsSessions')}</p>
      <Outcome state={state} onCancel={onCancel} />
    </Form>
  );
}
