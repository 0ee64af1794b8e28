import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

const LINES = [1, 2, 3, 4, 5, 6] as const;
const LINE_DELAY_MS = 2000;

/** Plays once. Every line holds its place from the start, so nothing on the page moves. */
export function ChatDemo() {
  const { t } = useTranslation();
  const [shown, setShown] = useState(() =>
    matchMedia('(prefers-reduced-motion: reduce)').matches ? LINES.length : 1,
  );
  useEffect(() => {
    if (shown >= LINES.length) return;
    const timer = setTimeout(() => setShown(shown + 1), LINE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <figure className="card w-full max-w-md justify-self-center overflow-hidden shadow-[0_0_120px_-20px] shadow-accent/50">
      <figcaption className="flex items-center gap-3 border-b border-line p-4 text-sm font-semibold">
        <img src="/favicon.svg" alt="" width={32} height={32} />
        {t('landing.demo.caption')}
      </figcaption>
      <ol className="grid gap-2.5 bg-page p-4">
        {LINES.map((line) => (
          <li
            key={line}
            className={`max-w-[85%] rounded-2xl px-3.5 py-2.5 motion-safe:transition-transform ${line > shown ? 'invisible translate-y-2' : ''} ${line % 2 ? 'justify-self-end rounded-br-md bg-accent text-on-accent' : 'justify-self-start rounded-bl-md border border-line bg-card'}`}
          >
            {t(`landing.demo.${line}`)}
          </li>
        ))}
      </ol>
    </figure>
  );
}
