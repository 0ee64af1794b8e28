import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../components/page.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { WithProperties } from '../../components/with-properties.tsx';
import { paths } from '../../lib/paths.ts';

const TABS = ['turnovers', 'tasks', 'cleaners'] as const;

export function CleaningFrame({ action, children }: { action?: ReactNode; children: ReactNode }) {
  const { t } = useTranslation();

  return (
    <Page title={t('nav.cleaning')}>
      <Tabs
        label={t('nav.cleaning')}
        tabs={TABS.map((tab) => ({ to: paths[tab], text: t(`cleaning.tab.${tab}`) }))}
      />
      <WithProperties failed="picker.loadFailed">
        {() => (
          <>
            <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">{action}</div>
            {children}
          </>
        )}
      </WithProperties>
    </Page>
  );
}
