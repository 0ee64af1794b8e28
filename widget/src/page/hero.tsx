import type { HomeStay } from '@porchlight/shared/contract';
import { STAY_ENDS } from '@porchlight/shared/rules/stay-phase';
import { Icon } from '../lib/icon.tsx';
import { sayClock, sayDate } from '../lib/say.ts';
import type { CardView } from './page-view.ts';

const DAY_MS = 86_400_000;

/** By the property's calendar, wherever the phone is. */
function daysUntil(date: string, { timeZone }: HomeStay): number {
  const today = new Date().toLocaleDateString('sv', { timeZone });
  return (Date.parse(date) - Date.parse(today)) / DAY_MS;
}

function statusOf({ t, stay, phase, home }: CardView): string {
  if (!stay || !phase)
    return t(home.unlocksWith === 'bookingCode' ? 'status.locked' : 'status.unknown');
  if (phase === 'after' || phase === 'staying') return t(`status.${phase}`);
  if (stay.hasLeft) return t('status.after');
  const { date } = phase === 'departure' ? stay.checkOut : stay.checkIn;
  const days = daysUntil(date, stay);
  // After midnight, the day of arrival was yesterday.
  if (days < 0) return t('status.staying');
  const when = new Intl.RelativeTimeFormat(t.language, { numeric: 'auto' }).format(days, 'day');
  return t(phase === 'departure' ? 'status.leaving' : 'status.arriving', { when });
}

export function Hero(view: CardView) {
  const { t, home, stay, phase } = view;
  const greeting = phase === 'after' || phase === 'departure' ? 'thanks' : 'welcome';
  return (
    <div class={`hero ${phase}`}>
      {home.photoUrl ? (
        <img class="cover" src={home.photoUrl} alt="" />
      ) : (
        <div class="cover bare" />
      )}
      <div class="stack padded">
        {home.logoUrl ? (
          <img class="logo" src={home.logoUrl} alt="" />
        ) : (
          <span class="logo ours">
            <Icon name="lamp" />
          </span>
        )}
        <div>
          <h2>{stay?.guestName ? t(`${greeting}.name`, { name: stay.guestName }) : t(greeting)}</h2>
          <p class="standfirst">{statusOf(view)}</p>
        </div>
      </div>
    </div>
  );
}

export const Dates = ({ t, stay }: CardView) =>
  stay && (
    <dl class="sheet dates">
      {STAY_ENDS.map((end) => (
        <div key={end}>
          <dt class="note">{t(`dates.${end}`)}</dt>
          <dd class="day">{sayDate(stay[end].date, t.language, 'short')}</dd>
          {stay[end].time && (
            <dd class="note">
              {t(`dates.${end}.time`, { time: sayClock(stay[end].time, t.language) })}
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
