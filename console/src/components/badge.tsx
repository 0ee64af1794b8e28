import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  plain: 'bg-well text-soft',
  accent: 'bg-glow text-ember',
  good: 'bg-good-wash text-good',
  bad: 'bg-bad-wash text-bad',
};

export type Tone = keyof typeof TONES;

export function Badge({
  tone = 'plain',
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span
      className={`inline-flex max-w-full shrink-0 items-center gap-1 rounded-full px-2.5 py-1 text-xs font-semibold ${TONES[tone]}`}
    >
      {Icon && <Icon />}
      {children}
    </span>
  );
}

/** How many things wait. The children say, for screen readers, what they are. */
export function Count({
  value,
  isUrgent,
  children,
}: {
  value: number;
  isUrgent?: boolean;
  children: ReactNode;
}) {
  if (value === 0) return null;
  return (
    <span
      className={`relative ml-auto min-w-5 rounded-full px-1.5 text-center text-xs/5 font-bold ${isUrgent ? 'bg-bad text-card' : 'bg-accent text-on-accent'}`}
    >
      {value > 99 ? '99+' : value}
      <span className="sr-only"> {children}</span>
    </span>
  );
}

export function IconTile({ icon: Icon }: { icon: LucideIcon }) {
  return (
    <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-glow text-lg text-ember">
      <Icon />
    </span>
  );
}
