import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function Panel({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section
      aria-label={title}
      className="card grid min-w-0 grid-cols-1 content-start gap-3 p-4 sm:p-5"
    >
      <div className="flex min-h-11 flex-wrap items-center justify-between gap-3">
        <h2 className="text-lg font-semibold">{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Facts({ facts }: { facts: [name: string, value: string | null][] }) {
  const { t } = useTranslation();
  return (
    <dl className="grid grid-cols-1 gap-3">
      {facts.map(([name, value], at) => (
        <div key={at}>
          <dt className="text-sm text-soft">{name}</dt>
          <dd className={value ? 'whitespace-pre-wrap' : 'text-soft'}>
            {value || t('common.notSet')}
          </dd>
        </div>
      ))}
    </dl>
  );
}
