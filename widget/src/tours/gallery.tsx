import type { Tour } from '@porchlight/shared/contract';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '../lib/icon.tsx';
import { priceText } from './describe.ts';
import { Picture } from './picture.tsx';
import type { TourTexts } from './tour-view.ts';

const SWIPE_PX = 40;

/** -1 for the left arrow key, 1 for the right, else 0. */
export const arrowStep = ({ key }: KeyboardEvent) =>
  Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');

export function Gallery({ tour, t }: { tour: Tour; t: TourTexts }) {
  const images = [tour.images.main ?? [], tour.images.gallery].flat();
  const [at, setAt] = useState(0);
  const swipeStart = useRef(0);
  const turn = (step: number) =>
    images.length > 1 && setAt((at + step + images.length) % images.length);

  function endSwipe({ clientX }: PointerEvent): void {
    const distance = swipeStart.current - clientX;
    if (Math.abs(distance) > SWIPE_PX) turn(Math.sign(distance));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: swipe and arrow keys are shortcuts for its buttons
    <div
      class="gallery"
      onKeyDown={(event) => turn(arrowStep(event))}
      onPointerDown={({ clientX }) => {
        swipeStart.current = clientX;
      }}
      onPointerUp={endSwipe}
    >
      <Picture src={images[at]} alt={tour.name} />
      <p class="badge price">{priceText(tour, t)}</p>
      {images.length > 1 && (
        <>
          <button
            type="button"
            class="round previous"
            aria-label={t('previous')}
            onClick={() => turn(-1)}
          >
            <Icon name="previous" />
          </button>
          <button type="button" class="round next" aria-label={t('next')} onClick={() => turn(1)}>
            <Icon name="next" />
          </button>
          <p class="badge counter" aria-live="polite">
            {at + 1} / {images.length}
          </p>
        </>
      )}
    </div>
  );
}
