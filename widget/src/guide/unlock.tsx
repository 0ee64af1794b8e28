import { submitted } from '../lib/submitted.ts';
import { useAction } from '../lib/use-action.ts';
import type { GuideView } from './guide-view.ts';

export function Unlock({ chat, t, onUnlocked }: GuideView & { onUnlocked?: () => void }) {
  const { run, isBusy, failure } = useAction(chat);

  function submit(event: SubmitEvent): void {
    const pin = submitted(event, 'pin').replace(/\D/g, '');
    run(async () => {
      await chat.client.call('POST /ai/unlock', { body: { pin } });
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
      {failure && (
        <p role="alert">
          {t(failure.status === 429 ? 'pinWait' : failure.status === 400 ? 'pinWrong' : 'failed')}
        </p>
      )}
    </form>
  );
}
