import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface Props {
  title: string;
  /** Opens it, as when a field inside has an error. */
  isOpen?: boolean;
  /** Draws the contents only once it has been opened. */
  lazy?: boolean;
  className?: string;
  children: ReactNode;
}

/** A part of a form that most people can leave shut. */
export function Collapsible({ title, isOpen, lazy, className = '', children }: Props) {
  const [isDrawn, setDrawn] = useState(!lazy);
  return (
    <details
      className="rounded-xl border border-line open:[&>summary>svg]:rotate-180"
      open={isOpen || undefined}
      onToggle={() => setDrawn(true)}
    >
      <summary className="flex list-none items-center justify-between gap-2 rounded-xl p-3 text-sm font-semibold">
        {title}
        <ChevronDown className="text-soft" />
      </summary>
      <div className={`grid grid-cols-1 gap-3 p-3 pt-1 ${className}`}>{isDrawn && children}</div>
    </details>
  );
}
