import type { ComponentType } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { View } from './view.ts';

export interface TourStripProps extends View {
  /** The guest's message, which decides the order of the tours. */
  about: string;
}

/** The tour strip, whose code most chats never need to load. */
export function LazyTours(props: TourStripProps) {
  const slot = useRef<HTMLDivElement>(null);
  const [Strip, setStrip] = useState<ComponentType<TourStripProps>>();
  const { bridge, t } = props;

  const [hasFailed, setFailed] = useState(false);

  function load(): void {
    setFailed(false);
    import('../tours/load-tours.tsx')
      .then(({ loadTours }) => loadTours(slot.current, t.language))
      .then((loaded) => setStrip(() => loaded), bridge.recover)
      .catch(() => setFailed(true));
  }
  useEffect(load, [t.language]);

  return (
    <div class="tours" ref={slot}>
      {Strip && <Strip {...props} />}
      {hasFailed && (
        <button type="button" class="chip" onClick={load}>
          {t('retry')}
        </button>
      )}
    </div>
  );
}
