import type { Offer } from '@porchlight/shared/contract';
import { useState } from 'preact/hooks';
import { callTimeout } from '../lib/call-timeout.ts';
import { Original } from '../lib/original.tsx';
import { sayMoney } from '../lib/say.ts';
import { useRequest } from '../lib/use-request.ts';
import type { FollowUpView } from './follow-up-view.ts';

const PROBLEMS: Record<number, 'unconfirmed' | 'offerGone' | 'tooLate'> = {
  0: 'unconfirmed',
  404: 'offerGone',
  409: 'tooLate',
};

/** A price that changes while the card is in view counts only once the guest has been asked about it. */
export function OfferCard({ chat, t, offer }: FollowUpView & { offer: Offer }) {
  const { _id: extraId, name, description, price } = offer;
  const { result, failure, isBusy, submit, field } = useRequest(chat, extraId);
  const [seen, setSeen] = useState(price);
  const [wasStopped, setStopped] = useState(false);
  const hasChanged = price.amount !== seen.amount || price.currency !== seen.currency;
  const isAsked = wasStopped || failure?.status === 412;
  const say = (sum: Offer['price']) => (sum.amount ? sayMoney(sum, t.language) : t('free'));

  function request(event: SubmitEvent): void {
    event.preventDefault();
    if (hasChanged && !isAsked) return void setStopped(true);
    setSeen(price);
    setStopped(false);
    submit(event, (terms) => {
      const body = {
        ...terms,
        thread_id: chat.opened?.thread_id ?? '',
        extraId,
        price,
        language: t.language,
      };
      return chat.client.call('POST /ai/request', { body, signal: callTimeout() });
    });
  }

  return (
    <form class="slip" onSubmit={request}>
      <p class="offer">
        <b>{name}</b>
        {say(price)}
      </p>
      {description && <p>{description}</p>}
      <Original label={t('machine')} text={offer.original} />
      {hasChanged && (
        <p role="alert">
          {t('priceChanged', { was: say(seen), now: say(price) })} {isAsked && t('askAgain')}
        </p>
      )}
      {(result === 'open' || result === 'approved') && <p role="status">{t(result)}</p>}
      <input {...field} aria-label={t('note')} placeholder={t('note')} />
      <button type="submit" class="chip strong" disabled={isBusy}>
        {t(result && result !== 'preview' ? 'addNote' : 'request')}
      </button>
      {result === 'approved' && (
        <button type="submit" name="again" class="chip" disabled={isBusy}>
          {t('oneMore')}
        </button>
      )}
      <p class="note">{t('noPayment')}</p>
      {failure && !hasChanged && <p role="alert">{t(PROBLEMS[failure.status] ?? 'failed')}</p>}
    </form>
  );
}
