import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Rows } from './rows.tsx';

export interface CutListProps {
  /** How many rows there are before the button for the others. */
  shown?: number;
  /** Where the server has sent only the first: how many there are, and the screen that has them. */
  total?: number;
  rest?: string;
  children: ReactNode[];
}

const MORE =
  'block w-full rounded-b-2xl p-3 text-center text-sm font-semibold text-ember hover:bg-well';

/** Kept short enough that what follows it is in sight. */
export function CutList({ shown = 5, rest, children: rows, total = rows.length }: CutListProps) {
  const { t } = useTranslation();
  const [isWhole, setWhole] = useState(false);
  const isCut = !isWhole && rows.length > shown + 1;

  return (
    <Rows>
      {isCut ? rows.slice(0, shown) : rows}
      {isCut && (
        <li>
          <button type="button" className={MORE} onClick={() => setWhole(true)}>
            {t('today.more', { number: total - shown })}
          </button>
        </li>
      )}
      {!isCut && rest && total > rows.length && (
        <li>
          <Link to={rest} className={MORE}>
            {t('today.more', { number: total - rows.length })}
          </Link>
        </li>
      )}
    </Rows>
  );
}
