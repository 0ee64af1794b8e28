import type { Tour } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'preact/hooks';
import { submitted } from '../lib/submitted.ts';
import { TIMEOUT_MS, type TourView } from './tour-view.ts';

export function reportInterest(
  { chat, t }: TourView,
  tour: Tour,
  action: 'view' | 'book',
  note?: string,
) {
  const body = { tourId: tour._id, action, note, language: t.language };
  return chat.client.call('POST /api/tours/interest', {
    body,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

interface Props extends TourView {
  /** Undefined for a tour that can no longer be booked. */
  tour: Tour | undefined;
  onClose: () => void;
}

/** Book Now follows the tour's link. Without one it asks the host, and takes a note for them. */
export function Booking({ tour, onClose, ...view }: Props) {
  const { t } = view;
  const [sent, setSent] = useState<'requested' | 'noteSent'>();
  const [hasFailed, setFailed] = useState(false);

  function request(event: SubmitEvent): void {
    const note = submitted(event, 'note') || undefined;
    if (!tour) return;
    setFailed(false);
    reportInterest(view, tour, 'book', note).then(
      () => {
        setSent(note ? 'noteSent' : 'requested');
        view.chat.refresh();
      },
      () => setFailed(true),
    );
  }

  return (
    <form class="booking" onSubmit={request}>
      <p role="status" class={hasFailed ? 'problem' : undefined}>
        {hasFailed ? t('requestFailed') : sent && t(sent)}
      </p>
      {sent === 'requested' && (
        <input
          name="note"
          maxLength={LIMITS.question}
          aria-label={t('note')}
          placeholder={t('note')}
        />
      )}
      <button type="button" class="chip" onClick={onClose}>
        {t('close')}
      </button>
      {tour?.bookingUrl ? (
        <a
          class="chip strong"
          href={tour.bookingUrl}
          target="_blank"
          rel="noopener"
          onClick={() => reportInterest(view, tour, 'book').catch(() => {})}
        >
          {t('book')}
        </a>
      ) : (
        tour &&
        sent !== 'noteSent' && (
          <button type="submit" class="chip strong">
            {t(sent ? 'sendNote' : 'book')}
          </button>
        )
      )}
    </form>
  );
}
