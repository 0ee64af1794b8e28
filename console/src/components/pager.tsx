import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button.tsx';

interface Props {
  number: number;
  hasMore: boolean;
  /** The number of pages, where it is known. */
  total?: number;
  onTurn: (number: number) => void;
}

export function Pager({ number, hasMore, total, onTurn }: Props) {
  const { t } = useTranslation();
  if (number === 1 && !hasMore) return null;

  function turn(by: number): void {
    onTurn(number + by);
    scrollTo(0, 0);
  }

  return (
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
      <span aria-live="polite">
        {total ? t('pager.position', { number, total }) : t('pager.page', { number })}
      </span>
      <IconButton
        icon={ChevronRight}
        label={t('pager.next')}
        disabled={!hasMore}
        onClick={() => turn(1)}
      />
    </nav>
  );
}

/** One page of a list, and the control that turns it. A new `filter` goes back to the first page. */
export function usePaging<Item>(
  items: Item[],
  size: number,
  filter: string,
): { page: Item[]; pager: ReactNode } {
  const [wanted, setWanted] = useState({ number: 1, filter });
  const total = Math.max(1, Math.ceil(items.length / size));
  const number = wanted.filter === filter ? Math.min(wanted.number, total) : 1;
  return {
    page: items.slice((number - 1) * size, number * size),
    pager: (
      <Pager
        number={number}
        total={total}
        hasMore={number < total}
        onTurn={(turned) => setWanted({ number: turned, filter })}
      />
    ),
  };
}
