import type { Insights } from '@porchlight/shared/contract';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bar, BarChart, CartesianGrid, Legend, Tooltip, XAxis, YAxis } from 'recharts';
import { useFormat } from '../../lib/format.ts';

const AXIS = {
  tick: { fill: 'var(--color-soft)', fontSize: 12 },
  tickLine: false,
  axisLine: false,
};
const BAR = { isAnimationActive: false, maxBarSize: 32, stackId: 'day' };
const TOOLTIP = {
  background: 'var(--color-card)',
  border: '1px solid var(--color-line)',
  borderRadius: 12,
};

interface Props {
  title: string;
  data: object[];
  formatValue: (value: number) => string;
  children: ReactNode;
}

function DailyChart({ title, data, formatValue, children }: Props) {
  const format = useFormat();
  return (
    <div className="card grid grid-cols-1 gap-3 p-4">
      <h3 className="font-semibold">{title}</h3>
      <BarChart responsive data={data} title={title} className="h-52 w-full text-sm">
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis dataKey="date" tickFormatter={format.day} minTickGap={24} {...AXIS} />
        <YAxis width="auto" allowDecimals={false} tickFormatter={formatValue} {...AXIS} />
        <Tooltip
          cursor={{ fill: 'var(--color-well)' }}
          contentStyle={TOOLTIP}
          itemStyle={{ color: 'var(--color-ink)' }}
          labelFormatter={(date) => format.day(String(date))}
          formatter={(value) => formatValue(Number(value))}
        />
        {children}
      </BarChart>
    </div>
  );
}

export default function DailyCharts({ days }: Pick<Insights, 'days'>) {
  const { t } = useTranslation();
  const format = useFormat();
  const data = days.map((day) => ({ ...day, escalated: day.conversations - day.notEscalated }));
  return (
    <>
      <DailyChart title={t('insights.conversations')} data={data} formatValue={format.number}>
        <Bar
          {...BAR}
          dataKey="notEscalated"
          name={t('insights.notEscalated')}
          fill="var(--color-accent)"
        />
        <Bar {...BAR} dataKey="escalated" name={t('insights.escalated')} fill="var(--color-edge)" />
        <Legend formatter={(name) => <span className="text-soft">{name}</span>} />
      </DailyChart>
      <DailyChart title={t('insights.reply')} data={data} formatValue={format.duration}>
        <Bar
          {...BAR}
          dataKey="replySeconds"
          name={t('insights.median')}
          fill="var(--color-accent)"
        />
      </DailyChart>
    </>
  );
}
