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
  /** Said in place of axes with nothing between them. */
  nothing: string | false;
  formatValue: (value: number) => string;
  children: ReactNode;
}

function DailyChart({ title, data, nothing, formatValue, children }: Props) {
  const format = useFormat();
  if (nothing)
    return (
      <div className="card flex flex-col gap-3 p-4">
        <h3 className="font-semibold">{title}</h3>
        <p className="m-auto py-6 text-center text-sm text-soft">{nothing}</p>
      </div>
    );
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
      <DailyChart
        title={t('insights.conversations')}
        data={data}
        formatValue={format.number}
        nothing={
          days.every(({ conversations }) => conversations === 0) && t('insights.noConversations')
        }
      >
        <Bar
          {...BAR}
          dataKey="notEscalated"
          name={t('insights.notEscalated')}
          fill="var(--color-accent)"
        />
        <Bar {...BAR} dataKey="escalated" name={t('insights.escalated')} fill="var(--color-edge)" />
        <Legend formatter={(name) => <span className="text-soft">{name}</span>} />
      </DailyChart>
      <DailyChart
        title={t('insights.reply')}
        data={data}
        formatValue={format.duration}
        nothing={days.every(({ replySeconds }) => replySeconds === null) && t('insights.noReplies')}
      >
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
