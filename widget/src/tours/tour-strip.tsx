import type { Tour, TourPage } from '@porchlight/shared/contract';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../lib/icon.tsx';
import { Original } from '../lib/original.tsx';
import { isTimeout, priceText } from './describe.ts';
import { Picture } from './picture.tsx';
import { TourDialog } from './tour-dialog.tsx';
import { TIMEOUT_MS, type TourView } from './tour-view.ts';

export function TourStrip({ about, ...view }: TourView & { about: string }) {
  const { chat, t } = view;
  const [pages, setPages] = useState<TourPage[]>([]);
  const [state, setState] = useState<'loading' | 'loaded' | 'loadFailed' | 'timedOut'>('loading');
  const [opened, setOpened] = useState<Tour>();
  const tours = pages.flatMap(({ data }) => data);
  const last = pages.at(-1);

  async function loadNext(): Promise<void> {
    setState('loading');
    try {
      const query = {
        about,
        page: pages.length + 1,
        language: t.language,
        propertyId: chat.opened?.propertyId,
      };
      const page = await chat.client.call('GET /api/tours/services', {
        query,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      setPages([...pages, page]);
      setState('loaded');
    } catch (error) {
      setState(isTimeout(error) ? 'timedOut' : 'loadFailed');
    }
  }
  /** A tile shows what its dialog has read since. */
  function update(fresh: Tour): void {
    const swap = (tour: Tour) => (tour._id === fresh._id ? fresh : tour);
    setPages(pages.map((page) => ({ ...page, data: page.data.map(swap) })));
    setOpened(undefined);
  }

  useEffect(() => void loadNext(), []);

  return (
    <>
      <p class="strip-title">{t('recommended')}</p>
      <ul class="strip" aria-label={t('recommended')} aria-busy={state === 'loading'}>
        {tours.map((tour) => (
          <li key={tour._id}>
            <button type="button" class="tile" part="tour" onClick={() => setOpened(tour)}>
              <Picture src={tour.images.thumbnail} alt="" />
              <span class="name">{tour.name}</span>
              <span class="note">{priceText(tour, t)}</span>
            </button>
          </li>
        ))}
        {!last && state === 'loading' && <li class="tile more">{t('loading')}</li>}
        {last && last.total > last.page * last.limit && (
          <li key="more">
            <button
              type="button"
              class="tile more"
              onClick={() => state !== 'loading' && loadNext()}
            >
              <Icon name="next" />
              {t(state === 'loading' ? 'loading' : 'more')}
            </button>
          </li>
        )}
      </ul>
      <Original
        label={t('machine')}
        text={tours.flatMap(({ original }) => original?.split('\n', 1) ?? []).join('\n')}
      />
      {state === 'loaded' && tours.length === 0 && <p class="note">{t('none')}</p>}
      {(state === 'loadFailed' || state === 'timedOut') && (
        <div class="problem" role="alert">
          <p>{t(state)}</p>
          <button type="button" class="chip" onClick={loadNext}>
            {t('retry')}
          </button>
        </div>
      )}
      {opened && <TourDialog {...view} card={opened} onClosed={update} />}
    </>
  );
}
