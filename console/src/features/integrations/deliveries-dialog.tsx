import type { Delivery, Webhook } from '@porchlight/shared/contract';
import { Send } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Notice } from '../../components/notice.tsx';
import { Badges, joined, Row, Rows } from '../../components/rows.tsx';
import { Loaded } from '../../components/states.tsx';
import { useFormat } from '../../lib/format.ts';
import { report } from '../../lib/report.ts';
import { useDeliveriesQuery, useTestWebhookMutation } from './api.ts';

/** A test is delivered a moment after it is asked for. */
const POLLING = { pollingInterval: 2000, skipPollingIfUnfocused: true };

const TONES: Record<Delivery['state'], Tone> = {
  pending: 'accent',
  delivered: 'good',
  failed: 'bad',
  dropped: 'plain',
};

export function DeliveriesDialog({
  webhook: { _id: id, url, problem: failure },
  onClose,
}: {
  webhook: Webhook;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const format = useFormat();
  const [test, { isLoading }] = useTestWebhookMutation();

  return (
    <Dialog wide title={t('webhooks.deliveries')} description={url} onClose={onClose}>
      <Notice tone="bad">{failure && t('webhooks.failing', { problem: failure })}</Notice>
      <Button
        icon={Send}
        busy={isLoading}
        className="justify-self-start"
        onClick={() =>
          report(test({ params: { id } }), 'webhooks.testQueued', 'errors.SERVER_ERROR')
        }
      >
        {t('webhooks.test')}
      </Button>
      <Loaded query={useDeliveriesQuery({ params: { id } }, POLLING)} failed="errors.SERVER_ERROR">
        {(deliveries) =>
          deliveries.length === 0 ? (
            <p className="text-soft">{t('webhooks.noDeliveries')}</p>
          ) : (
            <Rows>
              {deliveries.map(({ _id, type, state, tries, problem, createdAt }) => (
                <Row
                  key={_id}
                  title={<code className="text-sm">{type}</code>}
                  detail={joined(
                    format.dateTime(createdAt),
                    tries > 1 && t('webhooks.tries', { number: tries }),
                  )}
                >
                  <Badges>
                    <Badge tone={TONES[state]}>{t(`webhooks.state.${state}`)}</Badge>
                  </Badges>
                  {problem && state !== 'delivered' && (
                    <p className="wrap-anywhere text-sm text-bad">{problem}</p>
                  )}
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Dialog>
  );
}
