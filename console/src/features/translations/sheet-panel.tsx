import { Download, Upload } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Choice } from '../../components/field.tsx';
import { FileButton } from '../../components/file-button.tsx';
import { ImportProblem, ImportWarnings } from '../../components/import-notes.tsx';
import { Notice } from '../../components/notice.tsx';
import { Panel } from '../../components/panel.tsx';
import { client } from '../../lib/api.ts';
import { download } from '../../lib/download.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { useImportTranslationsMutation } from './api.ts';

const exportAs = (format: 'xlsx' | 'csv') =>
  download(
    client.send('GET /api/translations/export', { query: { format } }),
    `translations.${format}`,
  );

export function SheetPanel() {
  const { t } = useTranslation();
  const language = useLanguage();
  const [isByPerson, setByPerson] = useState(false);
  const [upload, { data, error, isLoading }] = useImportTranslationsMutation();
  const query = { language, by: isByPerson ? ('host' as const) : ('machine' as const) };
  return (
    <Panel title={t('translations.sheet')}>
      <p className="text-sm text-soft">{t('translations.sheet.hint')}</p>
      <div className="flex flex-wrap gap-2">
        {(['xlsx', 'csv'] as const).map((format) => (
          <Button key={format} icon={Download} onClick={() => exportAs(format)}>
            {t('translations.sheet.export', { format: format.toUpperCase() })}
          </Button>
        ))}
      </div>
      <Choice
        label={t('translations.sheet.byPerson')}
        hint={t('translations.sheet.byPerson.hint')}
        checked={isByPerson}
        onChange={({ target }) => setByPerson(target.checked)}
      />
      <FileButton
        accept=".csv,.tsv,.xlsx"
        icon={Upload}
        busy={isLoading}
        className="justify-self-start"
        onFiles={([file]) => file && upload({ file, query })}
      >
        {t('translations.sheet.import')}
      </FileButton>
      <ImportProblem error={error} />
      <Notice tone={data?.saved ? 'good' : 'info'}>
        {data && t('translations.saved', { count: data.saved })}
      </Notice>
      <ImportWarnings warnings={data?.warnings ?? []} />
    </Panel>
  );
}
