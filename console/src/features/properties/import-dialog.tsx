import { useTranslation } from 'react-i18next';
import { Dialog } from '../../components/dialog.tsx';
import { ImportProblem, ImportWarnings } from '../../components/import-notes.tsx';
import { SheetChooser } from '../../components/sheet-chooser.tsx';
import { useLanguage } from '../../lib/i18n.ts';
import { usePreviewPropertiesMutation } from './api.ts';
import { SheetPreview } from './sheet-preview.tsx';

const HEADER =
  'Name,Type,Address,Country,Time zone,Language,Check-in,Check-out,Wi-Fi name,Wi-Fi password,How to get in,Door code,Parking,Contact name,Contact phone,Calendar 1,Calendar 2,Amenities,Pets,Smoking,Parties,Quiet hours,Max guests,Floor,Lift,Cot,High chair,Parking type,Parking price,Bin days,Tourist tax';

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const language = useLanguage();
  const [preview, { data, error, isLoading, requestId }] = usePreviewPropertiesMutation();

  return (
    <Dialog
      wide
      title={t('properties.import')}
      description={t('properties.import.hint')}
      onClose={onClose}
    >
      <SheetChooser
        template={{ name: 'properties.csv', header: HEADER }}
        isBusy={isLoading}
        onFile={(file) => preview({ file, query: { language } })}
      />
      <ImportProblem error={error} />
      <ImportWarnings warnings={data?.warnings ?? []} />
      {data && !isLoading && data.properties.length > 0 && (
        <SheetPreview key={requestId} proposed={data.properties} onDone={onClose} />
      )}
    </Dialog>
  );
}
