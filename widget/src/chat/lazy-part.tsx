import type { Language } from '@porchlight/shared/i18n/languages';
import type { ComponentType } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { View } from './view.ts';

/** Brings its styles into the chat that holds `slot`, and returns its component in one language. */
export type Part<Props> = (
  slot: Node | null,
  language: Language,
) => Promise<ComponentType<View & Props>>;

const RETRY_MS = 10_000;

/** A piece of the chat whose code is fetched when it is first shown. One with a class offers a retry, and the others retry by themselves. */
export function lazyPart<Props>(
  fetchPart: (view: View) => Promise<Part<Props>>,
  className?: string,
) {
  return (props: View & Props) => {
    const slot = useRef<HTMLDivElement>(null);
    const [Loaded, setLoaded] = useState<ComponentType<View & Props>>();
    const [hasFailed, setFailed] = useState(false);
    const { bridge, t } = props;

    function load(): void {
      setFailed(false);
      fetchPart(props)
        .then((part) => part(slot.current, t.language))
        .then((loaded) => setLoaded(() => loaded), bridge.recover)
        .catch(() => setFailed(true));
    }
    useEffect(load, [t.language]);
    useEffect(() => {
      const timer = hasFailed && !className ? setTimeout(load, RETRY_MS) : undefined;
      return () => clearTimeout(timer);
    }, [hasFailed]);

    return (
      <div class={className ?? 'part'} ref={slot}>
        {Loaded && <Loaded {...props} />}
        {hasFailed && className && (
          <button type="button" class="chip" onClick={load}>
            {t('retry')}
          </button>
        )}
      </div>
    );
  };
}
