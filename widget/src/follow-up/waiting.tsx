import type { Message } from '@porchlight/shared/contract';
import { useState } from 'preact/hooks';
import { submitted } from '../lib/submitted.ts';
import { useAction } from '../lib/use-action.ts';
import { useLive } from '../lib/use-live.ts';
import type { FollowUpView } from './follow-up-view.ts';

const awaitsPerson = ({ alert, type, sender, isTimed }: Message) =>
  alert === 'routine' || alert === 'urgent' || (type === 'system' && !sender && !isTimed);

/** The end of the transcript: hears the host's replies, and offers to mail them. */
export function Waiting({ chat, t, bridge }: FollowUpView) {
  useLive(chat);
  const { run, isBusy, failure } = useAction(chat);
  const [isWanted, setWanted] = useState(false);
  const latest = chat.history.messages.findLast(
    (message) => message.sender || awaitsPerson(message),
  );
  if (!chat.opened || !latest || latest.sender || bridge.signedIn?.previewAs) return null;

  const { email, clearance } = chat.opened;
  const save = (address: string | null) =>
    run((thread, signal) =>
      chat.client.call('POST /ai/conversation/email', {
        body: { ...thread, email: address },
        signal,
      }),
    );

  if (email) {
    return (
      <p class="note center mailing" role="status">
        {t('mailing', { email })}{' '}
        <button type="button" onClick={() => save(null)}>
          {t('stopMailing')}
        </button>
      </p>
    );
  }
  // A visitor of the host's site will not come back to look, so they are asked outright.
  if (clearance !== 'public' && !isWanted) {
    return (
      <button type="button" class="chip quiet mail-me" onClick={() => setWanted(true)}>
        {t('mailMe')}
      </button>
    );
  }
  return (
    <form class="slip" noValidate onSubmit={(event) => save(submitted(event, 'email'))}>
      <p>{t('whereTo')}</p>
      <input
        name="email"
        type="email"
        autocomplete="email"
        aria-label={t('email')}
        placeholder={t('email')}
      />
      <button type="submit" class="chip strong" disabled={isBusy}>
        {t('save')}
      </button>
      {failure && <p role="alert">{t(failure.status === 400 ? 'badEmail' : 'failed')}</p>}
    </form>
  );
}
