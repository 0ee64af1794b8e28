import { useState } from 'preact/hooks';
import { useAction } from '../lib/use-action.ts';
import type { FollowUpView } from './follow-up-view.ts';

/** Takes two separate taps, since it cannot be undone. */
export function Erase({ chat, t }: FollowUpView) {
  const { run, failure } = useAction(chat);
  const [isSure, setSure] = useState(false);
  const erase = () =>
    run((body, signal) => chat.client.call('POST /ai/conversation/erase', { body, signal }));
  const warning = chat.opened?.stay ? 'eraseForAll' : 'eraseSure';
  return (
    <button
      type="button"
      class="erase"
      onClick={({ detail }) => (isSure && detail < 2 ? erase() : setSure(true))}
    >
      {t(failure ? 'failed' : isSure ? warning : 'erase')}
    </button>
  );
}
