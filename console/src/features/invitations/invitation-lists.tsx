import type { Invitation } from '@porchlight/shared/contract';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { report } from '../../lib/report.ts';
import {
  useAcceptInvitationMutation,
  useCancelInvitationMutation,
  useDenyInvitationMutation,
  usePendingInvitationsQuery,
  useSentInvitationsQuery,
} from './api.ts';

interface Props {
  invitations: Invitation[];
  none: string;
  heading: (invitation: Invitation) => string;
  actions: (id: string) => ReactNode;
}

function InvitationList({ invitations, none, heading, actions }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  if (invitations.length === 0) return <p className="card p-4 text-soft">{none}</p>;
  return (
    <ul className="card divide-y divide-line">
      {invitations.map((invitation) => {
        const isExpired = Date.parse(invitation.expiresAt) <= Date.now();
        return (
          <li key={invitation._id} className="flex flex-wrap items-center gap-2 p-4">
            <div className="min-w-0 flex-1 basis-48">
              <h3 className="font-semibold">{heading(invitation)}</h3>
              <p className="line-clamp-3 text-sm">
                {format.list(invitation.properties.map(({ name }) => name))}
              </p>
              <p className={`text-sm ${isExpired ? 'text-bad' : 'text-soft'}`}>
                {t(isExpired ? 'codes.ended' : 'codes.ends', {
                  when: format.relative(invitation.expiresAt),
                })}
              </p>
            </div>
            {actions(invitation._id)}
          </li>
        );
      })}
    </ul>
  );
}

/** Each of these works once, so its button stays off until the list has dropped the invitation. */
const isSpent = (...states: { isLoading: boolean; isSuccess: boolean }[]) =>
  states.some(({ isLoading, isSuccess }) => isLoading || isSuccess);

function Answers({ invitationId }: { invitationId: string }) {
  const { t } = useTranslation();
  const [accept, accepting] = useAcceptInvitationMutation();
  const [deny, denying] = useDenyInvitationMutation();
  const body = { invitationId };
  const disabled = isSpent(accepting, denying);
  return (
    <div className="flex gap-2">
      <Button
        disabled={disabled}
        onClick={() => report(deny({ body }), 'invitations.denied', 'invitations.denyFailed')}
      >
        {t('invitations.deny')}
      </Button>
      <Button
        variant="primary"
        disabled={disabled}
        onClick={() => report(accept({ body }), 'invitations.accepted', 'invitations.acceptFailed')}
      >
        {t('invitations.accept')}
      </Button>
    </div>
  );
}

function Withdraw({ id }: { id: string }) {
  const { t } = useTranslation();
  const [cancel, state] = useCancelInvitationMutation();
  return (
    <Button
      disabled={isSpent(state)}
      onClick={() =>
        report(cancel({ params: { id } }), 'invitations.cancelled', 'invitations.cancelFailed')
      }
    >
      {t('invitations.cancel')}
    </Button>
  );
}

export function PendingInvitations() {
  const { t } = useTranslation();
  return (
    <Loaded query={usePendingInvitationsQuery()} failed="invitations.loadFailed">
      {(invitations) => (
        <InvitationList
          invitations={invitations}
          none={t('invitations.nonePending')}
          heading={({ inviter }) => t('invitations.from', { name: inviter.username })}
          actions={(id) => <Answers invitationId={id} />}
        />
      )}
    </Loaded>
  );
}

export function SentInvitations() {
  const { t } = useTranslation();
  return (
    <Loaded query={useSentInvitationsQuery()} failed="invitations.loadFailed">
      {(invitations) => (
        <InvitationList
          invitations={invitations}
          none={t('invitations.noneSent')}
          heading={({ username }) => t('invitations.to', { name: username })}
          actions={(id) => <Withdraw id={id} />}
        />
      )}
    </Loaded>
  );
}
