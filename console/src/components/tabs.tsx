import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';

interface Props {
  label: string;
  tabs: { to: string; text: string; badge?: ReactNode; isPrefix?: boolean }[];
}

/** Sibling screens, each with an address of its own. */
export function Tabs({ label, tabs }: Props) {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-x-3 border-b sm:gap-x-5 border-line">
      {tabs.map(({ to, text, badge, isPrefix }) => (
        <NavLink
          key={to}
          to={to}
          end={!isPrefix}
          className="relative flex min-h-11 shrink-0 items-center gap-1.5 border-b-2 border-transparent text-sm font-semibold text-soft -outline-offset-2 aria-[current=page]:border-accent aria-[current=page]:text-ink"
        >
          {text}
          {badge}
        </NavLink>
      ))}
    </nav>
  );
}
