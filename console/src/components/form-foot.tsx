import type { ReactNode } from 'react';
import { Notice } from './notice.tsx';

/** Keeps a long form's buttons in reach, under what went wrong. */
export function FormFoot({ problem, children }: { problem: ReactNode; children: ReactNode }) {
  return (
    <div className="sticky bottom-0 flex flex-wrap items-center gap-3 border-t border-line bg-page py-3">
      <div className="w-full empty:hidden">
        <Notice tone="bad">{problem}</Notice>
      </div>
      {children}
    </div>
  );
}
