import type { Message, Offer } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'preact/hooks';
import { submitted } from '../lib/submitted.ts';
import { useAction } from '../lib/use-action.ts';
import { withLinks } from '../lib/with-links.tsx';
import type { FollowUpView } from './follow-up-view.ts';

const THUMB = 'M7 11v9H4v-9zM7 11l4-7a2 2 0 0 1 2 2v3h5a2 2 0 0 1 2 2.3l-1 7A2 2 0 0 1 17 20H7';

interface Props extends FollowUpView {
  message: Message;
  question: string;
}

function Rating({ chat, t, message, question }: Props) {
  const { run, failure } = useAction(chat);
  // An answer on an earlier page is not read again, so the choice is kept here too.
  const [chosen, setChosen] = useState(message.helpful);

  const rate = (helpful: boolean) =>
    run(async (thread) => {
      const body = { ...thread, messageId: message.id, helpful };
      await chat.client.call('POST /ai/rate', { body });
      setChosen(helpful);
    });

  return (
    <div class="rating">
      {[true, false].map((helpful) => (
        <button
          type="button"
          key={helpful}
          class={helpful ? 'thumb' : 'thumb down'}
          aria-label={t(helpful ? 'helpful' : 'unhelpful')}
          aria-pressed={chosen === helpful}
          onClick={() => rate(helpful)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={THUMB} />
          </svg>
        </button>
      ))}
      {chosen === false && (
        <button
          type="button"
          class="chip"
          onClick={() => chat.ask({ message: question, askHost: true })}
        >
          {t('askHost')}
        </button>
      )}
      {failure && <p role="alert">{t('failed')}</p>}
    </div>
  );
}

function OfferCard({ chat, t, offer }: FollowUpView & { offer: Offer }) {
  const { run, isBusy, failure } = useAction(chat);
  const [isSent, setSent] = useState(false);
  const { amount, currency } = offer.price;

  function submit(event: SubmitEvent): void {
    const note = submitted(event, 'note');
    run(async (thread) => {
      await chat.client.call('POST /ai/request', { body: { ...thread, extraId: offer._id, note } });
      setSent(true);
    });
  }

  return (
    <form class="slip" onSubmit={submit}>
      <p class="offer">
        <b>{offer.name}</b>
        {amount ? amount.toLocaleString(t.language, { style: 'currency', currency }) : t('free')}
      </p>
      {offer.description && <p>{offer.description}</p>}
      {!isSent && (
        <>
          <input
            name="note"
            maxLength={LIMITS.question}
            aria-label={t('note')}
            placeholder={t('note')}
          />
          <button type="submit" class="chip strong" disabled={isBusy}>
            {t('request')}
          </button>
          <p class="note">{t('noPayment')}</p>
        </>
      )}
      {failure && <p role="alert">{t('failed')}</p>}
    </form>
  );
}

/** The buttons send their own words, so typing those does the same. */
function DidItWork({ chat, t, message }: Props) {
  if (chat.history.messages.at(-1)?.id !== message.id || chat.outbox.items.length > 0) return null;
  return (
    <>
      <p class="note">{t('didItWork')}</p>
      <div class="chips">
        {(['worked', 'notWorking'] as const).map((key) => (
          <button
            type="button"
            class="chip"
            part="chip"
            key={key}
            onClick={() => chat.ask({ message: t(key) })}
          >
            {t(key)}
          </button>
        ))}
      </div>
    </>
  );
}

export function ReplyActions(props: Props) {
  const { t, message } = props;
  const { offer, outcome, original, confidence, asksIfWorked, alert } = message;
  return (
    <>
      {original && (
        <details class="note">
          <summary>{t('hostsWords')}</summary>
          <p class="bubble-text" lang={original.language}>
            {withLinks(original.content)}
          </p>
        </details>
      )}
      {confidence !== undefined && (
        <p class="note">
          {t('match', { share: confidence.toLocaleString(t.language, { style: 'percent' }) })}
        </p>
      )}
      {asksIfWorked ? (
        <DidItWork {...props} />
      ) : (
        outcome === 'answer' && !alert && <Rating {...props} />
      )}
      {offer && <OfferCard {...props} offer={offer} />}
    </>
  );
}
