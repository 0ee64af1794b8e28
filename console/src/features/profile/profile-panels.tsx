import type { Profile } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useTranslation } from 'react-i18next';
import { Dialled } from '../../components/dialled.tsx';
import { EmailField } from '../../components/email-field.tsx';
import { Field, TextArea } from '../../components/field.tsx';
import { NewPasswordFields } from '../../components/new-password-fields.tsx';
import { Facts } from '../../components/panel.tsx';
import { send } from '../../lib/api.ts';
import { explain } from '../../lib/explain.ts';
import { anyPassword, validEmail } from '../../lib/field-rules.ts';
import { useFormat } from '../../lib/format.ts';
import { usePropertiesQuery } from '../../lib/queries.ts';
import { useCheckedForm } from '../../lib/use-checked-form.ts';
import { useEditForm } from '../../lib/use-edit-form.ts';
import { useChangePasswordMutation, useSaveProfileMutation } from './api.ts';
import { EditablePanel, type Turn } from './editable-panel.tsx';
import { PendingEmail } from './pending-email.tsx';

interface Props {
  user: Profile;
  turn: Turn;
}

type TextField = 'fullName' | 'email' | 'phone' | 'location' | 'bio';

function useProfileForm({ user, turn }: Props, names: TextField[]) {
  const [save] = useSaveProfileMutation();
  const form = useEditForm({
    stored: user,
    toValues: (stored = user) => Object.fromEntries(names.map((name) => [name, stored[name]])),
    reread: () => send('GET /api/users/profile', {}),
    keptAs: `profile:${names}`,
  });
  const onSubmit = form.handleSave(async ({ changes }) => {
    const { data, error } = await save({ body: changes });
    if (!data) return error;
    form.restart(data);
    turn.close(true);
  });
  return { turn, form, onSubmit, isEdited: form.isEdited(), onCancel: () => form.restart() };
}

/** A number without + is dialled differently at homes in different countries. */
function DialledByGuests({ phone }: { phone: string }) {
  const format = useFormat();
  const owned = usePropertiesQuery().data?.owned ?? [];
  const homes = phone.includes('+') ? [] : owned.filter(({ contactPhone }) => !contactPhone);
  const countries = [...new Set(homes.map(({ country }) => country))];
  if (countries.length < 2) return <Dialled phone={phone} country={countries[0] ?? null} />;
  return countries.map((country) => {
    const names = homes.filter((home) => home.country === country).map(({ name }) => name);
    return <Dialled key={country} phone={phone} country={country} at={format.list(names)} />;
  });
}

export function BasicPanel(props: Props) {
  const { t } = useTranslation();
  const panel = useProfileForm(props, ['fullName', 'email', 'phone']);
  const { form } = panel;
  const { fullName, email, phone, pendingEmail } = props.user;
  const view = (
    <>
      <div>
        <Facts
          facts={[
            [t('account.fullName'), fullName],
            [t('account.email'), email],
            [t('account.phone'), phone],
          ]}
        />
        <DialledByGuests phone={phone} />
      </div>
      {pendingEmail && <PendingEmail email={pendingEmail} />}
    </>
  );
  return (
    <EditablePanel {...panel} view={view}>
      <Field
        label={t('account.fullName')}
        hint={t('profile.name.hint')}
        autoComplete="name"
        maxLength={LIMITS.name}
        {...form.field('fullName')}
      />
      <EmailField hint={t('profile.email.hint')} {...form.field('email', validEmail)} />
      <Field
        label={t('account.phone')}
        hint={
          <>
            {t('profile.phone.hint')}
            <DialledByGuests phone={form.watch('phone') ?? ''} />
          </>
        }
        type="tel"
        autoComplete="tel"
        maxLength={LIMITS.phone}
        {...form.field('phone')}
      />
    </EditablePanel>
  );
}

export function AdditionalPanel(props: Props) {
  const { t } = useTranslation();
  const panel = useProfileForm(props, ['location', 'bio']);
  const { form } = panel;
  const view = (
    <Facts
      facts={[
        [t('account.location'), props.user.location],
        [t('account.bio'), props.user.bio],
      ]}
    />
  );
  return (
    <EditablePanel {...panel} view={view}>
      <Field
        label={t('account.location')}
        maxLength={LIMITS.location}
        {...form.field('location')}
      />
      <TextArea label={t('account.bio')} maxLength={LIMITS.bio} {...form.field('bio')} />
    </EditablePanel>
  );
}

export function SecurityPanel({ turn }: Pick<Props, 'turn'>) {
  const { t } = useTranslation();
  const form = useCheckedForm({ currentPassword: '', password: '', confirmation: '' });
  const [change] = useChangePasswordMutation();

  const submit = form.handleSubmit(async ({ currentPassword, password }) => {
    const { error } = await change({ body: { currentPassword, newPassword: password } });
    if (error) return form.setError('root', { message: explain(error, 'errors.SERVER_ERROR') });
    form.reset();
    turn.close(true);
  });

  return (
    <EditablePanel
      turn={turn}
      form={form}
      isEdited={Boolean(form.watch('password'))}
      onSubmit={submit}
      onCancel={() => form.reset()}
      view={<Facts facts={[[t('password.label'), '••••••••']]} />}
    >
      <Field
        label={t('password.current')}
        type="password"
        autoComplete="current-password"
        {...form.field('currentPassword', anyPassword)}
      />
      <NewPasswordFields form={form} label={t('password.new')} />
      <p className="text-sm text-soft">{t('profile.endsSessions')}</p>
    </EditablePanel>
  );
}
