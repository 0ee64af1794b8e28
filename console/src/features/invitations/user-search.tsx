import { EMAIL_SHAPE } from '@porchlight/shared/rules/account';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, ChoiceGroup, Field } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { useDebounced } from '../../lib/use-debounced.ts';
import { useUserSearchQuery } from './api.ts';

const MIN_LENGTH = 2;

/** Chooses a user by their name, or anyone by their e-mail address. */
export function UserSearch({
  selected,
  onSelect,
}: {
  selected: string;
  onSelect: (username: string) => void;
}) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const term = useDebounced(typed.trim());
  const { currentData: users, error } = useUserSearchQuery(term, {
    skip: term.length < MIN_LENGTH || typed.includes('@'),
  });

  return (
    <>
      <Field
        label={t('invite.who')}
        hint={t(
          selected.includes('@')
            ? 'invite.byMail'
            : users?.length === 0
              ? 'invite.nobody'
              : 'invite.who.hint',
        )}
        type="search"
        autoComplete="off"
        maxLength={typed.includes('@') ? LIMITS.email : 100}
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          const address = event.target.value.trim();
          onSelect(EMAIL_SHAPE.test(address) ? address : '');
        }}
      />
      <Notice tone="bad">{error && t('users.loadFailed')}</Notice>
      {users && users.length > 0 && (
        <ChoiceGroup legend={t('invite.results')}>
          {users.map(({ _id, username, fullName }) => (
            <Choice
              key={_id}
              type="radio"
              name="invitee"
              label={username}
              hint={fullName}
              checked={selected === username}
              onChange={() => onSelect(username)}
            />
          ))}
        </ChoiceGroup>
      )}
    </>
  );
}
