import type { Property } from '@porchlight/shared/contract';
import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Count } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { WithProperties } from '../../components/with-properties.tsx';
import { paths } from '../../lib/paths.ts';
import { useAllProperties } from '../../lib/queries.ts';
import { AddStay } from './add-stay.tsx';
import { useCalendarsQuery } from './api.ts';
import { ImportDialog } from './import-dialog.tsx';

interface Props {
  children: (properties: Property[]) => ReactNode;
}

/** What the screens about stays share: their tabs, and the ways to add stays. */
export function StaysFrame({ children }: Props) {
  const { t } = useTranslation();
  const properties = useAllProperties();
  const failing =
    useCalendarsQuery({}).data?.filter(
      ({ problem, skipped }) => problem || skipped.some(({ reason }) => reason === 'unreadable'),
    ).length ?? 0;

  const [isImporting, setImporting] = useState(false);
  const addButton = properties.length > 0 && (
    <div className="flex flex-wrap gap-2 *:grow">
      <Button icon={Upload} onClick={() => setImporting(true)}>
        {t('import.action')}
      </Button>
      <AddStay />
    </div>
  );
  const badge = (
    <Count value={failing} isUrgent>
      {t('calendars.failing')}
    </Count>
  );

  return (
    <Page title={t('nav.stays')} action={addButton}>
      <Tabs
        label={t('nav.stays')}
        tabs={[
          { to: paths.stays, text: t('stays.tab.today') },
          { to: paths.timeline, text: t('stays.tab.timeline') },
          { to: paths.templates, text: t('stays.tab.messages') },
          { to: paths.calendars, text: t('stays.tab.calendars'), badge },
        ]}
      />
      <WithProperties failed="picker.loadFailed">{children}</WithProperties>
      {isImporting && <ImportDialog properties={properties} onClose={() => setImporting(false)} />}
    </Page>
  );
}
