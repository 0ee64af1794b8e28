import type { Home } from '@porchlight/shared/contract';
import { useEffect, useState } from 'preact/hooks';
import { lazyPart } from '../chat/lazy-part.tsx';
import { sayClock, sayMoment, sayMoney } from '../lib/say.ts';
import { Tours } from '../tours/lazy-strip.ts';
import { Card } from './card.tsx';
import type { CardView } from './page-view.ts';

const OfferCard = lazyPart(
  async () => (await import('../follow-up/follow-up-parts.tsx')).offerCard,
  'order',
);

export function Requests({ t, home: { requests } }: CardView) {
  if (requests.length === 0) return null;
  return (
    <Card icon="done" title={t('requests')}>
      {requests.map(({ _id, title, status, sum, time, paymentUrl }) => (
        <div key={_id} class="line">
          <p>
            <b>{title}</b>
            <span class="note">
              {[time && sayClock(time, t.language), sum && sayMoney(sum, t.language)]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </p>
          <span class={`state ${status}`}>{t(`request.${status}`)}</span>
          {paymentUrl && (
            <a class="chip strong" href={paymentUrl} target="_blank" rel="noreferrer">
              {t('request.pay')}
            </a>
          )}
        </div>
      ))}
    </Card>
  );
}

/** An early check-in is of no use once the guests are in, and nobody leaves late twice. */
function isOfUse(
  { _id, kind, time, orderBy }: Home['extras'][number],
  { home, stay, phase }: CardView,
): boolean {
  if (stay?.hasLeft || (orderBy && Date.parse(orderBy) <= Date.now())) return false;
  if (kind === 'early-check-in' && (phase === 'staying' || phase === 'departure')) return false;
  if (kind === 'late-check-out' && time && (stay?.checkOut.time ?? '') >= time) return false;
  const isAsked = home.requests.some(
    ({ subjectId, status }) => subjectId === _id && status !== 'declined',
  );
  return !isAsked || kind === 'cleaning' || kind === 'other';
}

export function Extras(view: CardView) {
  const { t, home, stay, outer } = view;
  const [chosenId, choose] = useState<string>();
  const extras = home.extras.filter((extra) => isOfUse(extra, view));
  // The request has its own card from then on.
  useEffect(() => choose(undefined), [home.requests.length]);
  if (extras.length === 0) return null;
  return (
    <Card icon="extras" title={t('extras')}>
      {extras.map((extra) => (
        <div key={extra._id} class="line">
          {extra._id === chosenId ? (
            <OfferCard {...outer} offer={extra} />
          ) : (
            <>
              <p>
                <b>{extra.name}</b>
              </p>
              <button type="button" class="chip" onClick={() => choose(extra._id)}>
                <span class="unseen">{extra.name}: </span>
                {extra.price.amount ? sayMoney(extra.price, t.language) : t('extras.free')}
              </button>
              {extra.description && <span class="note">{extra.description}</span>}
              {extra.orderBy && stay && (
                <span class="note">
                  {t('extras.orderBy', {
                    time: sayMoment(extra.orderBy, t.language, stay.timeZone),
                  })}
                </span>
              )}
            </>
          )}
        </div>
      ))}
    </Card>
  );
}

export const TourCard = ({ chat, home, outer }: CardView) =>
  chat.opened && home.starters.includes('tours') && <Tours {...outer} about="" />;
