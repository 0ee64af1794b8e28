import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  info: { Icon: Info, colors: 'bg-glow [&>svg]:text-ember' },
  good: { Icon: CircleCheck, colors: 'bg-good-wash [&>svg]:text-good' },
  bad: { Icon: CircleAlert, colors: 'bg-bad-wash [&>svg]:text-bad' },
};

/** Draws nothing when it has nothing to say. */
export function Notice({
  tone = 'info',
  children,
}: {
  tone?: keyof typeof TONES;
  children: ReactNode;
}) {
  if (!children) return null;
  const { Icon, colors } = TONES[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={`flex gap-2.5 rounded-xl p-3.5 text-sm ${colors}`}
    >
      <Icon className="mt-0.5" />
      <div className="grid min-w-0 justify-items-start gap-2 wrap-anywhere">{children}</div>
    </div>
  );
}
