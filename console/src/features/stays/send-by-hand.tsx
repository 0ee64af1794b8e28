import type { TimedMessage } from '@porchlight/shared/contract';
import { Check, Copy, MessageCircle, RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, buttonClass } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { copyText } from '../../lib/copy.ts';
import { report } from '../../lib/report.ts';
import { useFollowUpMutation } from './api.ts';

interface Props {
  stayId: string;
  /** Without one, WhatsApp asks whom to send it to. */
  guestPhone: string;
  message: TimedMessage;
}

/** A timed message's text, and the ways to get it to a guest whom no mail has reached. */
export function SendByHand({
  stayId: id,
  guestPhone,
  message: { templateId, state, text, problem },
}: Props) {
  const { t } = useTranslation();
  const [followUp] = useFollowUpMutation();
  const act = (action: 'retry' | 'handled') =>
    report(
      followUp({ params: { id }, body: { templateId, action } }),
      `timed.${action}.done`,
      'errors.SERVER_ERROR',
    );
  const hasFailed = problem !== null && state !== 'handled';
  return (
    <>
      <Notice tone="bad">
        {hasFailed && t(state === 'failed' ? 'timed.refused' : 'timed.retrying', { problem })}
      </Notice>
      <p className="wrap-anywhere whitespace-pre-wrap rounded-xl bg-well p-3.5 text-sm">{text}</p>
      <div className="flex flex-wrap gap-2">
        <Button icon={Copy} onClick={() => copyText(text)}>
          {t('common.copy')}
        </Button>
        <a
          className={buttonClass()}
          href={`https://wa.me/${guestPhone.replace(/\D/g, '')}?text=${encodeURIComponent(text)}`}
          target="_blank"
          rel="noreferrer"
        >
          <MessageCircle />
          WhatsApp
        </a>
        {state === 'failed' && (
          <Button icon={RotateCw} onClick={() => act('retry')}>
            {t('timed.retry')}
          </Button>
        )}
        {(hasFailed || state === 'posted' || state === 'saved') && (
          <Button icon={Check} onClick={() => act('handled')}>
            {t('timed.handled')}
          </Button>
        )}
      </div>
    </>
  );
}
