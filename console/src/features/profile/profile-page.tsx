import type { Profile } from '@porchlight/shared/contract';
import { LogOut, Pencil } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Page } from '../../components/page.tsx';
import { Facts, Panel } from '../../components/panel.tsx';
import { Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { useProfileQuery } from '../../lib/queries.ts';
import { endSession } from '../../lib/session.ts';
import { useFlash } from '../../lib/use-flash.ts';
import { useLogOutMutation } from './api.ts';
import { DataPanel } from './data-panel.tsx';
import { LanguagePanel } from './language-panel.tsx';
import { PendingEmail } from './pending-email.tsx';
import {
  AdditionalForm,
  BasicForm,
  PasswordForm,
  type ProfileFormProps,
} from './profile-forms.tsx';

type Editable = 'basic' | 'additional' | 'security';

function Panels({ user }: { user: Profile }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [editing, setEditing] = useState<Editable>();
  const [justSaved, flash] = useFlash(3000);
  const stop = () => setEditing(undefined);

  function editable(name: Editable, EditForm: ComponentType<ProfileFormProps>, view: ReactNode) {
    const action = editing !== name && (
      <Button icon={Pencil} onClick={() => setEditing(name)}>
        {t('common.edit')}
      </Button>
    );
    const onSaved = () => {
      flash(name);
      stop();
    };
    return (
      <Panel title={t(`profile.${name}`)} action={action}>
        <Notice tone="good">{justSaved === name && t('profile.saved')}</Notice>
        {editing === name ? <EditForm user={user} onSaved={onSaved} onCancel={stop} /> : view}
      </Panel>
    );
  }

  const passwordChange = user.lastPasswordChange
    ? format.dateTime(user.lastPasswordChange)
    : t('profile.never');
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      {editable(
        'basic',
        BasicForm,
        <>
          <Facts
            facts={[
              [t('account.fullName'), user.fullName],
              [t('account.email'), user.email],
              [t('account.phone'), user.phone],
            ]}
          />
          {user.pendingEmail && <PendingEmail email={user.pendingEmail} />}
        </>,
      )}
      {editable(
        'additional',
        AdditionalForm,
        <Facts
          facts={[
            [t('account.location'), user.location],
            [t('account.bio'), user.bio],
          ]}
        />,
      )}
      {editable('security', PasswordForm, <Facts facts={[[t('password.label'), '••••••••']]} />)}
      <LanguagePanel />
      <Panel title={t('profile.account')}>
        <Facts
          facts={[
            [t('account.username'), user.username],
            [t('account.role'), t(`role.${user.role}`)],
            [t('profile.joined'), format.date(user.joinDate)],
          ]}
        />
      </Panel>
      <Panel title={t('profile.activity')}>
        <Facts
          facts={[
            [t('profile.lastLogin'), user.lastLogin && format.dateTime(user.lastLogin)],
            [t('profile.lastPasswordChange'), passwordChange],
          ]}
        />
      </Panel>
      <DataPanel />
    </div>
  );
}

export default function ProfilePage() {
  const { t } = useTranslation();
  const [logOut, { isLoading }] = useLogOutMutation();
  return (
    <Page
      title={t('nav.profile')}
      action={
        // This browser forgets the session even if the server cannot be reached.
        <Button
          icon={LogOut}
          busy={isLoading}
          onClick={() => logOut({}).then(() => endSession('logout'))}
        >
          {t('profile.logout')}
        </Button>
      }
    >
      <Loaded query={useProfileQuery()} failed="errors.SERVER_ERROR">
        {(user) => <Panels user={user} />}
      </Loaded>
    </Page>
  );
}
