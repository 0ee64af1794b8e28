import { ChevronRight, Circle, CircleCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { useProfileQuery, usePropertiesQuery, useStatsQuery } from '../../lib/queries.ts';

/** The way from an empty account to a first answer. It goes away when every step is done. */
export function Checklist() {
  const { t } = useTranslation();
  const done = useStatsQuery().data?.firstSteps;
  const first = usePropertiesQuery().data?.owned[0];
  const mayAdd = useProfileQuery().data?.canCreateProperties;
  if (!done || !mayAdd || Object.values(done).every(Boolean)) return null;

  const ofFirst = first ? `/${first._id}` : '';
  const steps = [
    ['property', paths.properties],
    ['faqs', paths.faqs + ofFirst],
    ['code', paths.accessCodes + ofFirst],
    ['chat', paths.chat],
  ] as const;

  return (
    <section className="rounded-2xl bg-glow p-4 sm:p-6">
      <h2 className="mb-3 text-lg font-semibold">{t('checklist.title')}</h2>
      <ol className="grid gap-2 lg:grid-cols-2">
        {steps.map(([step, to]) => (
          <li key={step}>
            <Link to={to} className="card flex h-full items-center gap-3 p-3.5 hover:border-accent">
              {done[step] ? (
                <CircleCheck
                  role="img"
                  aria-label={t('checklist.done')}
                  className="text-xl text-good"
                />
              ) : (
                <Circle className="text-xl text-edge" />
              )}
              <span className={`flex-1 font-medium ${done[step] ? 'text-soft line-through' : ''}`}>
                {t(`checklist.${step}`)}
              </span>
              <ChevronRight className="text-soft" />
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}
