import type { Home } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'preact/hooks';
import { submitted } from '../lib/submitted.ts';
import { useAction } from '../lib/use-action.ts';
import type { GuideView } from './guide-view.ts';

interface Props extends GuideView {
  asksFor?: Home['unlocksWith'];
  onUnlocked?: () => void;
}

/** Either field takes both a PIN and a booking code, since guests have whichever their host sent. */
export function Unlock({ chat, bridge, t, asksFor, onUnlocked }: Props) {
  const { run, isBusy, failure } = useAction(chat);
  const [isPreviewed, setPreviewed] = useState(false);
  const key = asksFor ?? 'pin';

  function submit(event: SubmitEvent): void {
    const typed = submitted(event, 'key').trim();
    if (bridge.signedIn?.previewAs) return void setPreviewed(true);
    // A slip in a PIN is refused as malformed, and does not use up one of the tries.
    const isPin = !/[a-z]/i.test(typed) && typed.replace(/\D/g, '').length < LIMITS.bookingCodeMin;
    const body = isPin ? { pin: typed.replace(/\D/g, '') } : { bookingCode: typed };
    run(async (_, signal) => {
      await chat.client.call('POST /ai/unlock', { body, signal });
      // First into the stay's conversation, so that what follows is said there.
      await chat.refresh();
      onUnlocked?.();
    });
  }

  return (
    <form class="sheet unlock" onSubmit={submit}>
      <p>{t(`${key}Prompt`)}</p>
      <input
        class="field"
        name="key"
        inputMode={key === 'pin' ? 'numeric' : 'text'}
        autocapitalize="characters"
        autocomplete="one-time-code"
        spellcheck={false}
        maxLength={LIMITS.bookingCodeMax}
        aria-label={t(key)}
        placeholder={t(key)}
      />
      <button type="submit" class="chip strong" disabled={isBusy}>
        {t('unlock')}
      </button>
      {isPreviewed && <p role="status">{t('pinPreview')}</p>}
      {failure && (
        <p role="alert">
          {t(
            failure.status === 429
              ? `${key}Wait`
              : failure.status === 400
                ? `${key}Wrong`
                : 'failed',
          )}
        </p>
      )}
    </form>
  );
}
