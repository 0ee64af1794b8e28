import type { Message } from '@porchlight/shared/contract';
import { useState } from 'preact/hooks';
import { Original } from '../lib/original.tsx';
import { useAction } from '../lib/use-action.ts';
import type { FollowUpView } from './follow-up-view.ts';
import { OfferCard } from './offer-card.tsx';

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
    run(async (thread, signal) => {
      const body = { ...thread, messageId: message.id, helpful };
      await chat.client.call('POST /ai/rate', { body, signal });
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
      {chosen === false && !chat.wasPassedOn(message, question) && (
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
      <Original
        label={t(message.isMachineTranslated ? 'machine' : 'hostsWords')}
        text={original?.content}
        language={original?.language}
      />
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
