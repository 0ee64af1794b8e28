import { useState } from 'preact/hooks';
import { submitted } from '../lib/submitted.ts';
import { useAction } from '../lib/use-action.ts';
import type { GuideView } from './guide-view.ts';

export function Unlock({ chat, bridge, t, onUnlocked }: GuideView & { onUnlocked?: () => void }) {
  const { run, isBusy, failure } = useAction(chat);

  const [isPreviewed, setPreviewed] = useState(false);

  function submit(event: SubmitEvent): void {
    const pin = submitted(event, 'pin').replace(/\D/g, '');
    if (bridge.signedIn?.previewAs) return void setPreviewed(true);
    run(async (_, signal) => {
      await chat.client.call('POST /ai/unlock', { body: { pin }, signal });
      onUnlocked?.();
    });
  }

  return (
    <form class="sheet unlock" onSubmit={submit}>
      <p>{t('pinPrompt')}</p>
      <input
        class="field"
        name="pin"
        inputMode="numeric"
        autocomplete="one-time-code"
        aria-label={t('pin')}
        placeholder={t('pin')}
      />
      <button type="submit" class="chip strong" disabled={isBusy}>
        {t('unlock')}
      </button>
      {isPreviewed && <p role="status">{t('pinPreview')}</p>}
      {failure && (
        <p role="alert">
          {t(failure.status === 429 ? 'pinWait' : failure.status === 400 ? 'pinWrong' : 'failed')}
        </p>
      )}
    </form>
  );
}
