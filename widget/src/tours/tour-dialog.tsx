import { failureOf } from '@porchlight/shared/client';
import type { Tour } from '@porchlight/shared/contract';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Original } from '../lib/original.tsx';
import { useBack } from '../lib/use-back.ts';
import { Booking, reportInterest } from './booking.tsx';
import { durationText, explain, locationText, ratingOf } from './describe.ts';
import { Gallery } from './gallery.tsx';
import { TourTabs } from './tour-tabs.tsx';
import { TIMEOUT_MS, type TourTexts, type TourView } from './tour-view.ts';

async function fetchDetails({ chat, t }: TourView, card: Tour): Promise<Tour> {
  const options = {
    params: { id: card._id },
    query: { language: t.language },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const details = await (card.source === 'viator'
    ? chat.client.call('GET /api/tours/viator/products/:id', {
        ...options,
        headers: { 'cache-control': 'no-cache' },
      })
    : chat.client.call('GET /api/tours/services/:id', options));
  if (!details?.name) throw new SyntaxError('The reply holds no tour.');
  // A price or a link that the host has removed must not come back from the card.
  return card.source === 'viator' ? { ...card, ...details } : details;
}

function Stars({ tour, t }: { tour: Tour; t: TourTexts }) {
  const rating = ratingOf(tour);
  if (!rating) return null;
  const average = rating.average.toLocaleString(t.language, { maximumFractionDigits: 1 });
  return (
    <p class="note">
      <span class="stars" role="img" aria-label={t('stars', { average })}>
        {'★'.repeat(Math.round(rating.average)).padEnd(5, '☆')}
      </span>{' '}
      {average} {rating.count > 0 && `(${rating.count.toLocaleString(t.language)})`}
    </p>
  );
}

/** Shows what the card knew at once, and keeps to that if the details do not load. */
export function TourDialog({
  card,
  onClosed,
  ...view
}: TourView & { card: Tour; onClosed: (shown: Tour) => void }) {
  const { t } = view;
  const dialog = useRef<HTMLDialogElement>(null);
  const [result, setResult] = useState<{ details?: Tour; error?: unknown }>();
  const known = result?.details ?? card;
  // The server holds the link back from guests. A host's preview has to do that itself.
  const tour = view.chat.opened?.platformSafe ? { ...known, bookingUrl: undefined } : known;
  const isGone = failureOf(result?.error).status === 404;
  const close = () => dialog.current?.close();

  const load = () =>
    fetchDetails(view, card).then(
      (details) => setResult({ details }),
      (error: unknown) => setResult({ error }),
    );

  useLayoutEffect(() => dialog.current?.showModal(), []);
  useBack(true, close);
  useEffect(() => {
    load();
    reportInterest(view, card, 'view').catch(() => {});
  }, []);

  return (
    <dialog
      ref={dialog}
      class="tour-dialog"
      aria-label={tour.name}
      onClose={() => onClosed(tour)}
      onClick={(event) => event.target === dialog.current && close()}
      // Escape closes this dialog, and not the chat behind it.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="scroller">
        <Gallery tour={tour} t={t} />
        <div class="about" aria-busy={!result}>
          <h2>{tour.name}</h2>
          <p class="note">{locationText(tour, t)}</p>
          <p class="note">{durationText(tour, t)}</p>
          <Stars tour={tour} t={t} />
          <Original label={t('machine')} text={tour.original} />
          {Boolean(result?.error) && (
            <div class="problem" role="alert">
              <strong>{t('errorTitle')}</strong>
              {explain(result?.error, t)}
            </div>
          )}
          {result ? (
            !isGone && <TourTabs tour={tour} t={t} />
          ) : (
            <p class="tab-panel">{t('loading')}</p>
          )}
        </div>
      </div>
      <Booking {...view} tour={tour} isGone={isGone} reload={load} onClose={close} />
    </dialog>
  );
}
