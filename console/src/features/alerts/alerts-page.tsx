import type { AlertSettings } from '@porchlight/shared/contract';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Choice } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { Page } from '../../components/page.tsx';
import { Panel } from '../../components/panel.tsx';
import { Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { paths } from '../../lib/paths.ts';
import { useInstallationQuery, useProfileQuery } from '../../lib/queries.ts';
import { report } from '../../lib/report.ts';
import { useAlertsQuery, useChooseChannelsMutation } from './api.ts';
import { ChannelPanel } from './channel-panel.tsx';
import { MorningPanel } from './morning-panel.tsx';
import { PushPanel } from './push-panel.tsx';
import { WebhookPanel } from './webhook-panel.tsx';

function EmailPanel({ email }: AlertSettings) {
  const { t } = useTranslation();
  const [choose] = useChooseChannelsMutation();
  const address = useProfileQuery().data?.email ?? '';
  const hasNoServer = useInstallationQuery().data?.mail === 'outbox';
  return (
    <ChannelPanel channel="email" isOn={email}>
      <Choice
        label={t('alerts.email.to', { address })}
        checked={email}
        onChange={({ target }) =>
          report(choose({ body: { email: target.checked } }), 'common.saved', 'errors.SERVER_ERROR')
        }
      />
      <Notice>{hasNoServer && t('alerts.email.outbox')}</Notice>
    </ChannelPanel>
  );
}

function Failures({ failures }: AlertSettings) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Panel title={t('alerts.failures')}>
      {failures.length === 0 && <p className="text-soft">{t('alerts.noFailures')}</p>}
      {failures.map(({ _id, channel, problem, createdAt, retryAt, isForGuest, threadId }) => (
        <div key={_id} className="border-l-2 border-bad pl-3 text-sm">
          <p className="font-medium">
            {t(isForGuest ? 'alerts.guestMail' : `alerts.${channel}`)} ·{' '}
            {format.dateTime(createdAt)}
          </p>
          <p className="wrap-anywhere">{problem}</p>
          <p className="text-soft">
            {retryAt ? t('alerts.retry', { time: format.time(retryAt) }) : t('alerts.givenUp')}
          </p>
          {threadId && (
            <Link to={`${paths.inbox}/${threadId}`} className="link">
              {t('alerts.openThread')}
            </Link>
          )}
        </div>
      ))}
    </Panel>
  );
}

export default function AlertsPage() {
  const { t } = useTranslation();
  const query = useAlertsQuery({}, { pollingInterval: 10_000, skipPollingIfUnfocused: true });
  return (
    <Page title={t('nav.alerts')} lead={t('alerts.lead')}>
      <Loaded query={query} failed="errors.SERVER_ERROR">
        {(settings) => (
          <div className="grid gap-4 lg:grid-cols-2">
            <EmailPanel {...settings} />
            <PushPanel {...settings} onChange={query.refetch} />
            <WebhookPanel {...settings} />
            <MorningPanel {...settings} />
            <div className="grid lg:col-span-2">
              <Failures {...settings} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
