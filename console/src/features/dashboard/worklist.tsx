import type { ReactNode } from 'react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Section } from '../../components/page.tsx';
import { Rows } from '../../components/rows.tsx';
import { useFormat } from '../../lib/format.ts';

interface Props {
  title: string;
  /** How many rows there are before the button for the others. */
  shown?: number;
  /** Where the server has sent only the first: how many there are, and the screen that has them. */
  total?: number;
  rest?: string;
  children: ReactNode[];
}

/** One kind of work, kept short enough that the next is in sight. Nothing if there is none. */
export function Worklist({ title, shown = 5, rest, children: rows, total = rows.length }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const [isWhole, setWhole] = useState(false);
  if (rows.length === 0) return null;
  const isCut = !isWhole && rows.length > shown + 1;
  const MORE =
    'block w-full rounded-b-2xl p-3 text-center text-sm font-semibold text-ember hover:bg-well';

  return (
    <Section
      title={title}
      action={<span className="mr-auto -ml-2 text-soft tabular-nums">{format.number(total)}</span>}
    >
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
    </Section>
  );
}
