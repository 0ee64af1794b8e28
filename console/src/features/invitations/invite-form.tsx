import type { Property } from '@porchlight/shared/contract';
import { Send } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Form } from '../../components/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { PropertyChecklist } from '../../components/property-checklist.tsx';
import { explain } from '../../lib/explain.ts';
import type { Homes } from '../../lib/groups.ts';
import { useInstallationQuery } from '../../lib/queries.ts';
import { useInviteByMailMutation, useInviteMutation } from './api.ts';
import { UserSearch } from './user-search.tsx';

const NO_HOMES: Homes = { propertyIds: [], groupIds: [] };

export function InviteForm({ owned }: { owned: Property[] }) {
  const { t } = useTranslation();
  const [invitee, setInvitee] = useState('');
  const [homes, setHomes] = useState(NO_HOMES);
  const [sentCount, setSentCount] = useState(0);
  const [invite, byName] = useInviteMutation();
  const [inviteByMail, byMail] = useInviteByMailMutation();
  const isAddress = invitee.includes('@');
  const { error, isLoading } = isAddress ? byMail : byName;
  const hasNoMailServer = useInstallationQuery().data?.mail === 'outbox';

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const { data } = await (isAddress
      ? inviteByMail({ body: { ...homes, email: invitee } })
      : invite({ body: { ...homes, inviteeUsername: invitee } }));
    if (!data) return;
    toast.success(t('mailed' in data && !data.mailed ? 'invite.sentWithoutMail' : 'invite.sent'));
    setInvitee('');
    setHomes(NO_HOMES);
    setSentCount(sentCount + 1);
  }

  return (
    <div className="card p-4 sm:p-5">
      <Form onSubmit={submit} key={sentCount}>
        <UserSearch selected={invitee} onSelect={setInvitee} />
        <Notice>{isAddress && hasNoMailServer && t('invite.outbox')}</Notice>
        <PropertyChecklist
          properties={owned}
          selected={homes.propertyIds}
          groupIds={homes.groupIds}
          onChange={(propertyIds, groupIds) => setHomes({ propertyIds, groupIds })}
        />
        <Notice tone="bad">{error && explain(error, 'invite.failed')}</Notice>
        <Button
          type="submit"
          variant="primary"
          icon={Send}
          busy={isLoading}
          disabled={!invitee || homes.propertyIds.length === 0}
        >
          {t('invite.submit')}
        </Button>
      </Form>
    </div>
  );
}
