import { House } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../components/button.tsx';
import { Page, Section } from '../../components/page.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { paths } from '../../lib/paths.ts';
import { usePropertiesQuery } from '../../lib/queries.ts';
import { PendingInvitations, SentInvitations } from './invitation-lists.tsx';
import { InviteForm } from './invite-form.tsx';
import { Managers } from './managers.tsx';

export default function InvitationsPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.invitations')} lead={t('invitations.lead')}>
      <Section title={t('invitations.pending')}>
        <PendingInvitations />
      </Section>
      <Loaded query={usePropertiesQuery()} failed="invitations.loadFailed">
        {({ owned }) =>
          owned.length === 0 ? (
            <Empty icon={House} text={t('invite.ownersOnly')}>
              <ButtonLink to={paths.properties}>{t('dashboard.action.properties')}</ButtonLink>
            </Empty>
          ) : (
            <>
              <div className="grid gap-6 lg:grid-cols-2">
                <Section title={t('invite.title')}>
                  <InviteForm owned={owned} />
                </Section>
                <Section title={t('invitations.sent')}>
                  <SentInvitations />
                </Section>
              </div>
              <Section title={t('managers.title')}>
                <Managers owned={owned} />
              </Section>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
