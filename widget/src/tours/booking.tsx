import { failureOf } from '@porchlight/shared/client';
import type { RequestResult, Tour } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { useState } from 'preact/hooks';
import { submitted } from '../lib/submitted.ts';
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

interface Props extends TourView {
  /** Undefined for a tour that can no longer be booked. */
  tour: Tour | undefined;
  /** Reads the tour again, when it is no longer as it is shown. */
  reload: () => Promise<void>;
  onClose: () => void;
}

/** Book Now follows the tour's link. Without one it asks the host, and takes notes for them. */
export function Booking({ tour, reload, onClose, ...view }: Props) {
  const { t } = view;
  const [result, setResult] = useState<RequestResult>();
  const [problem, setProblem] = useState<'requestFailed' | 'priceChanged'>();
  const [isBusy, setBusy] = useState(false);
  const takesNotes = result && result !== 'preview';

  async function request(event: SubmitEvent): Promise<void> {
    const note = submitted(event, 'note') || undefined;
    const form = event.currentTarget as HTMLFormElement;
    const again = event.submitter?.matches('[name=again]');
    if (!tour) return;
    setProblem(undefined);
    setBusy(true);
    try {
      const sent = await reportInterest(view, tour, 'book', { note, again });
      // Nobody was asked, so the tour has a booking link by now.
      if (!sent.result) await reload();
      setResult(sent.result);
      form.reset();
      view.chat.refresh();
    } catch (error) {
      const { status } = failureOf(error);
      if (status === 412 || status === 404) await reload();
      if (status !== 404) setProblem(status === 412 ? 'priceChanged' : 'requestFailed');
    }
    setBusy(false);
  }

  return (
    <form class="booking" onSubmit={request}>
      <p role="status" class={problem && 'problem'}>
        {tour &&
          (problem ? t(problem, { price: priceText(tour, t) }) : result && t(RESULTS[result]))}
      </p>
      {tour && takesNotes && (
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
        tour && (
          <button type="submit" class="chip strong" disabled={isBusy}>
            {t(takesNotes ? 'sendNote' : 'book')}
          </button>
        )
      )}
      {tour && result === 'approved' && (
        <button type="submit" name="again" class="chip" disabled={isBusy}>
          {t('oneMore')}
        </button>
      )}
    </form>
  );
}
