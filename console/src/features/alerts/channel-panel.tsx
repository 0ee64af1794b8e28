import type { Channel } from '@porchlight/shared/contract';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { explain } from '../../lib/explain.ts';
import { useTestAlertMutation } from './api.ts';

interface Props {
  channel: Channel;
  isOn: boolean;
  children: ReactNode;
}

/** One channel's settings, with its test button. */
export function ChannelPanel({ channel, isOn, children }: Props) {
  const { t } = useTranslation();
  const [test, { data, error, isLoading }] = useTestAlertMutation();
  const action = (
    <Button
      icon={Send}
      disabled={!isOn}
      busy={isLoading}
      onClick={() => test({ body: { channel } })}
    >
      {t('alerts.test')}
    </Button>
  );
  return (
    <Panel title={t(`alerts.${channel}`)} action={action}>
      {children}
      <Notice tone="good">{data?.problem === null && t('alerts.testSent')}</Notice>
      <Notice tone="bad">
        {error
          ? explain(error, 'errors.SERVER_ERROR')
          : data?.problem && t('alerts.testFailed', { problem: data.problem })}
      </Notice>
    </Panel>
  );
}
