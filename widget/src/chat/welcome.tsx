import { Icon } from '../lib/icon.tsx';
import type { View } from './view.ts';

export function Welcome({ bridge, chat, t }: View) {
  return (
    <div class="welcome">
      <span class="lamp">
        <Icon name="lamp" />
      </span>
      <p class="greeting">{bridge.greeting || t('welcome')}</p>
      <p class="note">{t('promise')}</p>
      <div class="chips">
        {bridge.mode !== 'page' &&
          chat.opened?.starters.map((chip) => (
            <button
              type="button"
              class="chip"
              part="chip"
              key={chip}
              onClick={() => chat.ask({ message: t(`chip.${chip}`) })}
            >
              {t(`chip.${chip}`)}
            </button>
          ))}
      </div>
    </div>
  );
}
