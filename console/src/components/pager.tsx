import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button.tsx';

/** One page of a list, and the control that turns it. A new `filter` goes back to the first page. */
export function usePaging<Item>(
  items: Item[],
  size: number,
  filter: string,
): { page: Item[]; pager: ReactNode } {
  const { t } = useTranslation();
  const [wanted, setWanted] = useState({ number: 1, filter });
  const count = Math.max(1, Math.ceil(items.length / size));
  const number = wanted.filter === filter ? Math.min(wanted.number, count) : 1;

  function turn(by: number): void {
    setWanted({ number: number + by, filter });
    scrollTo(0, 0);
  }

  return {
    page: items.slice((number - 1) * size, number * size),
    pager: count > 1 && (
      <nav
        aria-label={t('pager.label')}
        className="flex items-center justify-center gap-3 text-sm text-soft"
      >
        <IconButton
          icon={ChevronLeft}
          label={t('pager.previous')}
          disabled={number === 1}
          onClick={() => turn(-1)}
        />
        <span aria-live="polite">{t('pager.position', { number, total: count })}</span>
        <IconButton
          icon={ChevronRight}
          label={t('pager.next')}
          disabled={number === count}
          onClick={() => turn(1)}
        />
      </nav>
    ),
  };
}
