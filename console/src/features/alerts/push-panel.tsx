import type { AlertSettings } from '@porchlight/shared/contract';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { canPush, currentSubscription, subscribe, unsubscribe } from '../../lib/push.ts';
import { ChannelPanel } from './channel-panel.tsx';

export function PushPanel({
  pushKey,
  pushEndpoints,
  onChange,
}: AlertSettings & { onChange: () => void }) {
  const { t } = useTranslation();
  const [isOnHere, setOnHere] = useState(false);
  const [state, setState] = useState<'busy' | 'failed'>();

  useEffect(() => {
    currentSubscription().then((own) => setOnHere(pushEndpoints.includes(own?.endpoint ?? '')));
  }, [pushEndpoints]);

  function turn(on: boolean): void {
    setState('busy');
    (on ? subscribe(pushKey) : unsubscribe())
      .then(
        () => setState(undefined),
        () => setState('failed'),
      )
      .then(onChange);
  }

  return (
    <ChannelPanel channel="push" isOn={pushEndpoints.length > 0}>
      <Choice
        label={t('alerts.push.here')}
        hint={t('alerts.push.devices', { number: pushEndpoints.length })}
        checked={isOnHere}
        disabled={!canPush || state === 'busy'}
        onChange={({ target }) => turn(target.checked)}
      />
      <Notice>{!canPush && t('alerts.push.unsupported')}</Notice>
      <Notice tone="bad">{state === 'failed' && t('alerts.push.failed')}</Notice>
    </ChannelPanel>
  );
}
