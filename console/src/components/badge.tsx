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
      className={`inline-flex shrink-0 items-center gap-1 rounded-full px-2.5 py-1 text-xs font-semibold ${TONES[tone]}`}
    >
      {Icon && <Icon />}
      {children}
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
