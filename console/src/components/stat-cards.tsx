import type { Figures } from '@porchlight/shared/contract';
import {
  CalendarCheck,
  Coins,
  House,
  MessagesSquare,
  TrendingDown,
  TrendingUp,
  Users,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../lib/format.ts';
import { useStatsQuery } from '../lib/queries.ts';
import { useCurrency } from '../lib/use-currency.ts';
import { Badge } from './badge.tsx';
import { Loaded } from './states.tsx';

const ICONS = {
  properties: House,
  activeGuests: Users,
  conversations: MessagesSquare,
  bookings: CalendarCheck,
  totalRevenue: Coins,
};

function Trend({ now, before }: { now: number; before: number }) {
  const { t } = useTranslation();
  const format = useFormat();
  if (now === before) return null;
  // Growth from nothing has no percentage.
  const change =
    before === 0 ? `+${format.number(now)}` : format.percent(now / before - 1, 'exceptZero');
  return (
    <Badge tone={now > before ? 'good' : 'plain'} icon={now > before ? TrendingUp : TrendingDown}>
      {change}
      <span className="sr-only">{t('stats.trend')}</span>
    </Badge>
  );
}

export function StatCards({ figures }: { figures: (keyof Figures)[] }) {
  const { t } = useTranslation();
  const format = useFormat();
  const usual = useCurrency();
  return (
    <Loaded query={useStatsQuery()} failed="stats.loadFailed">
      {(stats) => (
        <dl className="grid grid-cols-2 gap-3 lg:grid-cols-4">
          {figures.map((figure) => {
            const Icon = ICONS[figure];
            const [main, ...others] =
              figure === 'totalRevenue'
                ? (stats.revenue.length > 0 ? stats.revenue : [{ amount: 0, currency: usual }]).map(
                    ({ amount, currency }) => format.money(amount, currency),
                  )
                : [];
            return (
              <div key={figure} className="card grid grid-cols-1 content-start gap-1 p-4">
                <dt className="flex items-start justify-between gap-2 text-sm font-medium text-soft">
                  <span className="min-w-0 hyphens-auto">{t(`stats.${figure}`)}</span>
                  <Icon className="mt-0.5 text-ember max-sm:hidden" />
                </dt>
                <dd className="flex flex-wrap items-center gap-2">
                  <span
                    className={`font-bold tabular-nums sm:text-3xl ${main ? 'text-xl/9' : 'text-3xl'}`}
                  >
                    {main ?? format.number(stats[figure])}
                  </span>
                  <Trend now={stats[figure]} before={stats.previous[figure]} />
                </dd>
                {others.length > 0 && <dd className="font-semibold">+ {others.join(' + ')}</dd>}
                <dd className="text-xs text-soft">{t(`stats.${figure}.period`)}</dd>
              </div>
            );
          })}
        </dl>
      )}
    </Loaded>
  );
}
