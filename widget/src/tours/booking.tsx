import { failureOf } from '@porchlight/shared/client';
import type { Tour } from '@porchlight/shared/contract';
import { useRequest } from '../lib/use-request.ts';
import { priceText } from './describe.ts';
import { TIMEOUT_MS, type TourView } from './tour-view.ts';

export function reportInterest(
  { chat, t }: TourView,
  { _id: tourId, price }: Tour,
  action: 'view' | 'book',
  more?: { note?: string; again?: boolean },
) {
  const body = { ...more, tourId, action, price: price ?? null, language: t.language };
  return chat.client.call('POST /api/tours/interest', {
    body,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

const RESULTS = {
  placed: 'requested',
  noted: 'noteSent',
  open: 'alreadyRequested',
  approved: 'alreadyApproved',
  preview: 'previewed',
} as const;

const PROBLEMS: Record<number, 'unconfirmed' | 'priceChanged'> = {
  0: 'unconfirmed',
  412: 'priceChanged',
};

interface Props extends TourView {
  tour: Tour;
  /** It can no longer be booked. */
  isGone: boolean;
  /** Reads the tour again, when it is no longer as it is shown. */
  reload: () => Promise<void>;
  onClose: () => void;
}

/** Book Now follows the tour's link. Without one it asks the host, and takes notes for them. */
export function Booking({ tour, isGone, reload, onClose, ...view }: Props) {
  const { t } = view;
  const { result, failure, isBusy, submit, field } = useRequest(view.chat, tour._id);
  const takesNotes = result && result !== 'preview';
  const problem = failure && (PROBLEMS[failure.status] ?? 'requestFailed');

  function request(event: SubmitEvent): void {
    event.preventDefault();
    submit(event, async (terms) => {
      const sent = await reportInterest(view, tour, 'book', terms).catch(async (error: unknown) => {
        if ([404, 412].includes(failureOf(error).status)) await reload();
        throw error;
      });
      // Nobody was asked, so the tour has a booking link by now.
      if (!sent.result) await reload();
      return sent;
    });
  }

  return (
    <form class="booking" onSubmit={request}>
      <p role="status" class={problem && 'problem'}>
        {problem ? t(problem, { price: priceText(tour, t) }) : result && t(RESULTS[result])}
      </p>
      {(takesNotes || field.value) && (
        <input {...field} aria-label={t('note')} placeholder={t('note')} />
      )}
      <button type="button" class="chip" onClick={onClose}>
        {t('close')}
      </button>
      {!isGone && tour.bookingUrl ? (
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
        !isGone && (
          <button type="submit" class="chip strong" disabled={isBusy}>
            {t(takesNotes ? 'sendNote' : 'book')}
          </button>
        )
      )}
      {!isGone && result === 'approved' && (
        <button type="submit" name="again" class="chip" disabled={isBusy}>
          {t('oneMore')}
        </button>
      )}
    </form>
  );
}
