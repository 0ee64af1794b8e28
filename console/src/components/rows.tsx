import type { ReactNode } from 'react';
import { useSettling } from '../lib/use-settling.ts';

/** `open` is how many of them are still to be done, for a list whose rows move as they are. */
export function Rows({ open = 0, children }: { open?: number; children: ReactNode }) {
  return <ul className={`card divide-y divide-line ${useSettling(open)}`}>{children}</ul>;
}

interface Props {
  title: ReactNode;
  /** Makes the words a button. */
  onOpen?: () => void;
  detail?: ReactNode;
  /** Before the words, such as a time or a photo. */
  lead?: ReactNode;
  actions?: ReactNode;
  /** Under the words. */
  children?: ReactNode;
}

/** One thing in a list of work, with what can be done about it. */
export function Row({ title, onOpen, detail, lead, actions, children }: Props) {
  const words = (
    <>
      <span className="font-semibold">{title}</span>
      {detail && <span className="text-sm text-soft">{detail}</span>}
    </>
  );
  return (
    <li className="flex gap-3 px-4 py-3">
      {lead}
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-2">
        <div className="grid min-w-0 flex-1 basis-36 grid-cols-1 gap-0.5">
          {onOpen ? (
            <button
              type="button"
              className="grid grid-cols-1 gap-0.5 text-left hover:*:first:underline"
              onClick={onOpen}
            >
              {words}
            </button>
          ) : (
            words
          )}
          {children}
        </div>
        {actions && (
          <div className="flex flex-wrap items-center gap-1.5 *:min-h-10 *:py-1">{actions}</div>
        )}
      </div>
    </li>
  );
}

export function Badges({ children }: { children: ReactNode }) {
  return <div className="mt-1 flex flex-wrap gap-1.5 empty:hidden">{children}</div>;
}

/** The parts that there are, as one line of detail. */
export const joined = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');
