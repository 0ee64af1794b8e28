import type { Faq } from '@porchlight/shared/contract';
import { Download, History, Upload } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { client } from '../../lib/api.ts';
import { download } from '../../lib/download.ts';
import { HistoryDialog } from './history-dialog.tsx';
import { ImportDialog } from './import-dialog.tsx';
import type { useFaqEdits } from './use-faq-edits.ts';

interface Props {
  propertyId: string;
  faqs: Faq[];
  edits: ReturnType<typeof useFaqEdits>;
}

/** What acts on a property's list as a whole. */
export function FaqTools({ propertyId, faqs, edits }: Props) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'import' | 'history'>();
  const close = () => setDialog(undefined);
  const save = (format: 'csv' | 'xlsx') =>
    download(
      client.send('GET /api/faq/:propertyId/export', { params: { propertyId }, query: { format } }),
      `faqs.${format}`,
    );

  return (
    <div className="-my-3 flex flex-wrap *:px-2.5">
      <Button variant="quiet" icon={Upload} onClick={() => setDialog('import')}>
        {t('import.action')}
      </Button>
      {faqs.length > 0 &&
        (['csv', 'xlsx'] as const).map((format) => (
          <Button
            key={format}
            variant="quiet"
            icon={Download}
            aria-label={t('import.export', { format: format.toUpperCase() })}
            onClick={() => save(format)}
          >
            {format.toUpperCase()}
          </Button>
        ))}
      <Button variant="quiet" icon={History} onClick={() => setDialog('history')}>
        {t('history.title')}
      </Button>
      {dialog === 'import' && (
        <ImportDialog
          propertyId={propertyId}
          propertyIds={[propertyId]}
          addAll={edits.addAll}
          onClose={close}
        />
      )}
      {dialog === 'history' && <HistoryDialog propertyId={propertyId} onClose={close} />}
    </div>
  );
}
