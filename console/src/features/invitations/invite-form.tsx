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
import { useInviteMutation } from './api.ts';
import { UserSearch } from './user-search.tsx';

export function InviteForm({ owned }: { owned: Property[] }) {
  const { t } = useTranslation();
  const [inviteeUsername, setInvitee] = useState('');
  const [propertyIds, setPropertyIds] = useState<string[]>([]);
  const [sentCount, setSentCount] = useState(0);
  const [invite, { error, isLoading }] = useInviteMutation();

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const { data } = await invite({ body: { inviteeUsername, propertyIds } });
    if (!data) return;
    toast.success(t(data.mailed ? 'invite.sent' : 'invite.sentWithoutMail'));
    setInvitee('');
    setPropertyIds([]);
    setSentCount(sentCount + 1);
  }

  return (
    <div className="card p-4 sm:p-5">
      <Form onSubmit={submit} key={sentCount}>
        <UserSearch selected={inviteeUsername} onSelect={setInvitee} />
        <PropertyChecklist properties={owned} selected={propertyIds} onChange={setPropertyIds} />
        <Notice tone="bad">{error && explain(error, 'invite.failed')}</Notice>
        <Button
          type="submit"
          variant="primary"
          icon={Send}
          busy={isLoading}
          disabled={!inviteeUsername || propertyIds.length === 0}
        >
          {t('invite.submit')}
        </Button>
      </Form>
    </div>
  );
}
