import { KeyRound, QrCode } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { SearchBox, Select } from '../../components/field.tsx';
import { Page } from '../../components/page.tsx';
import { usePaging } from '../../components/pager.tsx';
import { Empty, Loaded, NoMatches } from '../../components/states.tsx';
import { matches } from '../../lib/search.ts';
import { useUsersQuery } from './api.ts';
import { PinDialog, type PinRole } from './pin-dialog.tsx';
import { UserCard } from './user-card.tsx';

const FILTERS = ['all', 'admin', 'user', 'guest'] as const;

export default function UsersPage() {
  const { t } = useTranslation();
  const query = useUsersQuery();
  const [search, setSearch] = useState('');
  const [role, setRole] = useState('all');
  const [pinRole, setPinRole] = useState<PinRole>();
  const found = (query.data ?? []).filter(
    (user) =>
      (role === 'all' || user.role === role) &&
      matches(search, user.username, user.fullName, user.email),
  );
  const { page, pager } = usePaging(found, 12, `${role} ${search}`);

  return (
    <Page
      title={t('nav.users')}
      lead={t('users.lead')}
      action={
        <Button variant="primary" icon={KeyRound} onClick={() => setPinRole('host')}>
          {t('pin.new')}
        </Button>
      }
    >
      <div className="grid items-end gap-3 sm:grid-cols-[1fr_12rem]">
        <SearchBox label={t('users.search')} value={search} onChange={setSearch} />
        <Select
          label={t('account.role')}
          options={FILTERS.map((filter) => [filter, t(`role.${filter}`)])}
          value={role}
          onChange={(event) => setRole(event.target.value)}
        />
      </div>
      <Loaded query={query} failed="users.loadFailed">
        {() => {
          if (role === 'guest')
            return <Empty icon={QrCode} text={t('users.guestsNeedNoAccount')} />;
          if (found.length === 0) return <NoMatches />;
          return (
            <ul className="grid gap-3 lg:grid-cols-2 xl:grid-cols-3">
              {page.map((user) => (
                <UserCard
                  key={user._id}
                  user={user}
                  onPin={() => setPinRole(user.role === 'admin' ? 'host' : 'manager')}
                />
              ))}
            </ul>
          );
        }}
      </Loaded>
      {pager}
      {pinRole && <PinDialog role={pinRole} onClose={() => setPinRole(undefined)} />}
    </Page>
  );
}
