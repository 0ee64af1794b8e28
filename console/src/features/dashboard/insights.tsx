import type { Insights as Figures } from '@porchlight/shared/contract';
import { LANGUAGE_NAMES } from '@porchlight/shared/i18n/languages';
import { ChartColumn, Download } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Section } from '../../components/page.tsx';
import { PropertyFilter } from '../../components/property-filter.tsx';
import { Empty, Loaded } from '../../components/states.tsx';
import { Toggles } from '../../components/toggles.tsx';
import { client } from '../../lib/api.ts';
import { localTimeZone } from '../../lib/countries-and-zones.ts';
import { download } from '../../lib/download.ts';
import { useFormat } from '../../lib/format.ts';
import type { TextKey } from '../../lib/i18n.ts';
import { useInsightsQuery } from './api.ts';

const DailyCharts = lazy(() => import('./daily-charts.tsx'));

function Ranking({ title, rows }: { title: string; rows: [name: string, count: number][] }) {
  const format = useFormat();
  const most = Math.max(...rows.map(([, count]) => count));
  if (rows.length === 0) return null;
  return (
    <div className="card grid grid-cols-1 content-start gap-2.5 p-4">
      <h3 className="font-semibold">{title}</h3>
      {rows.map(([name, count]) => (
        <div key={name} className="text-sm">
          <p className="mb-1 flex justify-between gap-3">
            {name} <span className="text-soft tabular-nums">{format.number(count)}</span>
          </p>
          <div
            className="h-1.5 rounded-full bg-accent"
            style={{ width: `${(100 * count) / most}%` }}
          />
        </div>
      ))}
    </div>
  );
}

function Report(figures: Figures) {
  const { t } = useTranslation();
  const format = useFormat();
  const { conversations, notEscalated, rated, ratedHelpful, replySeconds } = figures;
  const share = (part: number, whole: number) => (whole > 0 ? format.percent(part / whole) : '–');
  const outOf = (part: number, whole: number) => t('insights.outOf', { part, whole });
  const tiles = [
    [t('insights.conversations'), format.number(conversations), ''],
    [
      t('insights.notEscalated'),
      share(notEscalated, conversations),
      outOf(notEscalated, conversations),
    ],
    [t('insights.helpful'), share(ratedHelpful, rated), outOf(ratedHelpful, rated)],
    [
      t('insights.reply'),
      replySeconds === null ? '–' : format.duration(replySeconds),
      t('insights.median'),
    ],
  ];
  return (
    <>
      <dl className="card grid grid-cols-2 gap-4 p-4 lg:grid-cols-4">
        {tiles.map(([name, value, detail]) => (
          <div key={name} className="min-w-0">
            <dt className="hyphens-auto text-sm font-medium text-soft">{name}</dt>
            <dd className="text-2xl font-bold tabular-nums">{value}</dd>
            <dd className="text-xs text-soft">{detail}</dd>
          </div>
        ))}
      </dl>
      <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
        <Suspense>
          <DailyCharts days={figures.days} />
        </Suspense>
        <Ranking
          title={t('insights.topics')}
          rows={figures.topics.map(({ topic, count }) => [t(`topic.${topic}` as TextKey), count])}
        />
        <Ranking
          title={t('insights.languages')}
          rows={[
            ...figures.languages.map(({ language, count }): [string, number] => [
              LANGUAGE_NAMES[language],
              count,
            ]),
            ...(figures.otherLanguages > 0
              ? [[t('translations.others'), figures.otherLanguages] as [string, number]]
              : []),
          ]}
        />
      </div>
    </>
  );
}

export function Insights() {
  const { t } = useTranslation();
  const [days, setDays] = useState(30);
  const [propertyId, setPropertyId] = useState<string>();
  const options = { query: { days, propertyId, timeZone: localTimeZone() } };
  const exportButton = (
    <Button
      icon={Download}
      onClick={() => download(client.send('GET /api/dashboard/export', options), 'questions.csv')}
    >
      CSV
    </Button>
  );

  return (
    <Section title={t('insights.title')} action={exportButton}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Toggles
          label={t('insights.period')}
          options={[7, 30, 90].map((length) => [length, t('insights.days', { days: length })])}
          value={days}
          onChange={setDays}
        />
        <PropertyFilter value={propertyId} onChange={setPropertyId} />
      </div>
      <Loaded query={useInsightsQuery(options)} failed="stats.loadFailed">
        {(figures) =>
          figures.conversations + figures.topics.length > 0 ? (
            <Report {...figures} />
          ) : (
            <Empty icon={ChartColumn} text={t('insights.empty')} />
          )
        }
      </Loaded>
    </Section>
  );
}
