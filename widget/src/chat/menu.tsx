import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../lib/icon.tsx';

interface Props {
  label: string;
  children: ComponentChildren;
}

/** A button that reveals a few links. Escape, a chosen file, or a tap or focus elsewhere puts them away. */
export function Menu({ label, children }: Props) {
  const [isOpen, setOpen] = useState(false);

  function onKeyDown(event: KeyboardEvent): void {
    if (!isOpen || event.key !== 'Escape') return;
    event.stopPropagation();
    setOpen(false);
    (event.currentTarget as HTMLElement).querySelector('button')?.focus();
  }

  function onFocusOut({ currentTarget, relatedTarget }: FocusEvent): void {
    if (relatedTarget && !(currentTarget as Node).contains(relatedTarget as Node)) setOpen(false);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears events from its own controls
    <div class="menu" onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      <button
        type="button"
        class="round"
        aria-label={label}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="plus" />
      </button>
      {isOpen && <div class="veil" onPointerUp={() => setOpen(false)} />}
      {isOpen && (
        <div class="items" onChange={() => setOpen(false)}>
          {children}
        </div>
      )}
    </div>
  );
}
