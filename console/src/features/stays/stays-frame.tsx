import type { Property, Stay } from '@porchlight/shared/contract';
import { Plus, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Count } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Page } from '../../components/page.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { WithProperties } from '../../components/with-properties.tsx';
import { paths } from '../../lib/paths.ts';
import { useAllProperties } from '../../lib/queries.ts';
import { useCalendarsQuery } from './api.ts';
import { ImportDialog } from './import-dialog.tsx';
import { StayDialog } from './stay-dialog.tsx';

interface Props {
  children: (properties: Property[], open: (stay: Stay) => void) => ReactNode;
}

/** What the screens about stays share: their tabs, and the dialog of one stay. */
export function StaysFrame({ children }: Props) {
  const { t } = useTranslation();
  const properties = useAllProperties();
  const failing =
    useCalendarsQuery({}).data?.filter(
      ({ problem, skipped }) => problem || skipped.some(({ reason }) => reason === 'unreadable'),
    ).length ?? 0;
  const [opened, setOpened] = useState<{ stay?: Stay }>();
  const [isImporting, setImporting] = useState(false);
  const addButton = properties.length > 0 && (
    <div className="flex flex-wrap gap-2">
      <Button icon={Upload} onClick={() => setImporting(true)}>
        {t('import.action')}
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => setOpened({})}>
        {t('stays.add')}
      </Button>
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
      <WithProperties failed="picker.loadFailed">
        {(all) => children(all, (stay) => setOpened({ stay }))}
      </WithProperties>
      {isImporting && <ImportDialog properties={properties} onClose={() => setImporting(false)} />}
      {opened && (
        <StayDialog
          key={opened.stay?._id}
          stay={opened.stay}
          properties={properties}
          onSaved={(stay) => setOpened({ stay })}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Page>
  );
}
