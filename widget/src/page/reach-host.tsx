import { Pictogram } from '../guide/pictogram.tsx';
import { pageOf } from './page-state.ts';
import type { CardView } from './page-view.ts';

/** A person is always in reach: by phone where the host gives a number, and in the chat anyway. */
export function ReachHost({ chat, t, home, outer, about }: CardView & { about?: string }) {
  const { name = '', phone } = home.hostContact ?? {};
  const write = () =>
    about ? chat.ask({ message: about, askHost: true }) : pageOf(chat).show('chat');
  return (
    <div class="actions">
      {phone && (
        <a class="chip" href={`tel:${phone}`}>
          <Pictogram name="phone" />
          {outer.t('call', { name })}
        </a>
      )}
      {(about || !phone) && (
        <button type="button" class="chip" onClick={write}>
          <Pictogram name="chat" />
          {t(about ? 'fetchHost' : 'write')}
        </button>
      )}
    </div>
  );
}
