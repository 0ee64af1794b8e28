import type { ImportedProperty } from '@porchlight/shared/contract';
import { FACT_NAMES } from '@porchlight/shared/rules/facts';
import { Upload } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { FileButton } from '../../components/file-button.tsx';
import { ImportProblem, ImportWarnings } from '../../components/import-notes.tsx';
import { localTimeZone } from '../../lib/countries-and-zones.ts';
import { useLanguage } from '../../lib/i18n.ts';
import { report } from '../../lib/report.ts';
import { useImportPropertiesMutation, usePreviewPropertiesMutation } from './api.ts';

const TEMPLATE =
  'Name,Type,Address,Country,Time zone,Language,Check-in,Check-out,Wi-Fi name,Wi-Fi password,How to get in,Door code,Parking,Contact name,Contact phone,Calendar 1,Calendar 2\r\n';

function Row({ name, timeZone, facts, calendarUrls }: ImportedProperty) {
  const { t } = useTranslation();
  const details = [
    timeZone,
    ...FACT_NAMES.map((fact) => facts[fact] && `${t(`fact.${fact}`)}: ${facts[fact]}`),
    calendarUrls.length > 0 && `${t('stays.tab.calendars')}: ${calendarUrls.length}`,
  ];
  return (
    <li className="py-2.5">
      <p className="font-medium">{name}</p>
      <p className="text-sm text-soft">{details.filter(Boolean).join(' · ')}</p>
    </li>
  );
}

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const language = useLanguage();
  const [preview, { data, error, isLoading }] = usePreviewPropertiesMutation();
  const [save, { isLoading: isSaving }] = useImportPropertiesMutation();
  const properties = (data?.properties ?? []).map((property) => ({
    ...property,
    timeZone: property.timeZone ?? localTimeZone(),
  }));

  async function addAll(): Promise<void> {
    if (await report(save({ body: { properties } }), 'common.saved', 'properties.saveFailed'))
      onClose();
  }

  return (
    <Dialog
      wide
      title={t('properties.import')}
      description={t('properties.import.hint')}
      onClose={onClose}
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <FileButton
          accept=".csv,.tsv,.xlsx"
          icon={Upload}
          busy={isLoading}
          onFiles={([file]) => file && preview({ file, query: { language } })}
        >
          {t('import.chooseFile')}
        </FileButton>
        <a
          className="link py-1 text-sm"
          download="properties.csv"
          href={`data:text/csv,${encodeURIComponent(TEMPLATE)}`}
        >
          {t('properties.import.template')}
        </a>
      </div>
      <ImportProblem error={error} />
      <ImportWarnings warnings={data?.warnings ?? []} />
      {properties.length > 0 && (
        <>
          <ul className="divide-y divide-line">
            {properties.map((property, at) => (
              <Row key={at} {...property} />
            ))}
          </ul>
          <Button variant="primary" className="justify-self-end" busy={isSaving} onClick={addAll}>
            {t('import.save', { number: properties.length })}
          </Button>
        </>
      )}
    </Dialog>
  );
}
