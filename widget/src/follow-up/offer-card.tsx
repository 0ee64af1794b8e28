import { failureOf } from '@porchlight/shared/client';
import type { Offer, RequestResult } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'preact/hooks';
import { submitted } from '../lib/submitted.ts';
import { useAction } from '../lib/use-action.ts';
import type { FollowUpView } from './follow-up-view.ts';

interface Props extends FollowUpView {
  /** As the guest first saw it. */
  first: Offer;
  /** Undefined once the host has withdrawn it. */
  current: Offer | undefined;
}

/** A price that changes while the card is in view counts only once the guest has been asked about it. */
export function OfferCard({ chat, t, first, current }: Props) {
  const { run, isBusy, failure } = useAction(chat);
  const [seen, setSeen] = useState(first.price);
  const [result, setResult] = useState<RequestResult>();
  const { _id: extraId, name, description, price } = current ?? first;
  const isGone = !current || failure?.status === 404;
  const hasChanged = price.amount !== seen.amount || price.currency !== seen.currency;
  const [isAsked, setAsked] = useState(false);
  const say = ({ amount, currency }: Offer['price']) =>
    amount ? amount.toLocaleString(t.language, { style: 'currency', currency }) : t('free');

  function submit(event: SubmitEvent): void {
    const note = submitted(event, 'note');
    const form = event.currentTarget as HTMLFormElement;
    const again = event.submitter?.matches('[name=again]');
    if (hasChanged && !isAsked) return void setAsked(true);
    run(async (thread, signal) => {
      const body = { ...thread, extraId, note, price, again };
      const sent = await chat.client
        .call('POST /ai/request', { body, signal })
        .catch(async (error) => {
          if (failureOf(error).status === 412) setAsked(true);
          chat.refresh();
          throw error;
        });
      setSeen(price);
      setAsked(false);
      setResult(sent.result);
      form.reset();
    });
  }

  return (
    <form class="slip" onSubmit={submit}>
      <p class="offer">
        <b>{name}</b>
        {!isGone && say(price)}
      </p>
      {description && !isGone && <p>{description}</p>}
      {isGone ? (
        <p role="status">{t('offerGone')}</p>
      ) : (
        result !== 'preview' && (
          <>
            {hasChanged && (
              <p role="alert">
                {t('priceChanged', { was: say(seen), now: say(price) })} {isAsked && t('askAgain')}
              </p>
            )}
            {(result === 'open' || result === 'approved') && <p role="status">{t(result)}</p>}
            <input
              name="note"
              maxLength={LIMITS.question}
              aria-label={t('note')}
              placeholder={t('note')}
            />
            <button type="submit" class="chip strong" disabled={isBusy}>
              {t(result ? 'addNote' : 'request')}
            </button>
            {result === 'approved' && (
              <button type="submit" name="again" class="chip" disabled={isBusy}>
                {t('oneMore')}
              </button>
            )}
            <p class="note">{t('noPayment')}</p>
            {failure && failure.status !== 412 && <p role="alert">{t('failed')}</p>}
          </>
        )
      )}
    </form>
  );
}
