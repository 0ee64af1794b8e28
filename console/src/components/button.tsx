import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router-dom';

const VARIANTS = {
  primary: 'bg-accent text-on-accent hover:brightness-105',
  plain: 'border border-line bg-card hover:bg-well',
  quiet: 'text-soft hover:bg-well hover:text-ink',
  danger: 'bg-bad text-card hover:brightness-110',
};

interface ButtonStyle {
  variant?: keyof typeof VARIANTS;
  icon?: LucideIcon;
}

export function buttonClass(variant: ButtonStyle['variant'] = 'plain', className = ''): string {
  return `inline-flex min-h-11 items-center justify-center gap-2 rounded-xl px-4 py-2 text-sm font-semibold disabled:opacity-50 ${VARIANTS[variant]} ${className}`;
}

export function Button({
  variant,
  icon,
  busy,
  className,
  children,
  disabled,
  onClick,
  ...props
}: ButtonStyle & { busy?: boolean } & ComponentProps<'button'>) {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      className={buttonClass(variant, className)}
      disabled={disabled || busy}
      aria-busy={busy}
      // The second half of a double tap is no second wish, least of all on a button that took the first's place.
      onClick={(event) => (event.detail > 1 ? event.preventDefault() : onClick?.(event))}
      {...props}
    >
      {Icon && <Icon className={busy ? 'motion-safe:animate-spin' : undefined} />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  icon: Icon,
  className,
  children,
  ...props
}: ButtonStyle & ComponentProps<typeof Link>) {
  return (
    <Link className={buttonClass(variant, className)} {...props}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: { icon: LucideIcon; label: string } & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="grid size-10 shrink-0 place-items-center rounded-xl text-soft hover:bg-well hover:text-ink disabled:opacity-40"
      {...props}
    >
      <Icon />
    </button>
  );
}
