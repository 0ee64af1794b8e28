import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Panel } from '../../components/panel.tsx';
import { client } from '../../lib/api.ts';
import { download } from '../../lib/download.ts';
import { useInstallationQuery } from '../../lib/queries.ts';

export function DataPanel() {
  const { t } = useTranslation();
  const days = useInstallationQuery().data?.retentionDays;
  return (
    <Panel title={t('profile.data')}>
      <p className="text-soft">
        {days !== undefined &&
          (days > 0 ? t('profile.retention', { days }) : t('profile.keptForGood'))}
      </p>
      <Button
        icon={Download}
        className="justify-self-start"
        onClick={() => download(client.send('GET /api/users/export', {}), 'porchlight.json')}
      >
        {t('profile.export')}
      </Button>
    </Panel>
  );
}
