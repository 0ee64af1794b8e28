import { type LucideIcon, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { explain } from '../lib/explain.ts';
import type { TextKey } from '../lib/i18n.ts';
import { IconTile } from './badge.tsx';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

export function Empty({
  icon,
  text,
  children,
}: {
  icon: LucideIcon;
  text: string;
  children?: ReactNode;
}) {
  return (
    <div className="grid justify-items-center gap-4 rounded-2xl border border-dashed border-edge/60 px-6 py-10 text-center">
      <IconTile icon={icon} />
      <p className="max-w-md text-soft">{text}</p>
      {children}
    </div>
  );
}

export function NoMatches() {
  const { t } = useTranslation();
  return <Empty icon={SearchX} text={t('common.noMatches')} />;
}

export function Loading() {
  const { t } = useTranslation();
  return (
    <p role="status" className="grid min-h-dvh place-items-center text-soft">
      {t('common.loading')}
    </p>
  );
}

interface Query {
  currentData?: unknown;
  error?: unknown;
  isFetching: boolean;
  refetch: () => unknown;
}

interface Props<Q extends Query> {
  query: Q;
  failed: TextKey;
  children: (data: NonNullable<Q['currentData']>) => ReactNode;
}

/** A read's three states. Data on screen stays there when a refresh fails, so no draft is lost. */
export function Loaded<Q extends Query>({ query, failed, children }: Props<Q>) {
  const { t } = useTranslation();
  if (query.currentData) return children(query.currentData);
  if (query.error && !query.isFetching) {
    return (
      <Notice tone="bad">
        {explain(query.error, failed)}
        <Button onClick={query.refetch}>{t('common.retry')}</Button>
      </Notice>
    );
  }
  return (
    <div role="status" className="h-28 rounded-2xl bg-well motion-safe:animate-pulse">
      <span className="sr-only">{t('common.loading')}</span>
    </div>
  );
}
