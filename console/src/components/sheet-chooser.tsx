import { Upload } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { FileButton } from './file-button.tsx';

interface Props {
  /** An empty sheet with the right headers, to download. */
  template: { name: string; header: string };
  isBusy: boolean;
  onFile: (file: File) => void;
}

export function SheetChooser({ template, isBusy, onFile }: Props) {
  const { t } = useTranslation();
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <FileButton
        accept=".csv,.tsv,.xlsx"
        icon={Upload}
        busy={isBusy}
        onFiles={([file]) => file && onFile(file)}
      >
        {t('import.chooseFile')}
      </FileButton>
      <a
        className="link py-1 text-sm"
        download={template.name}
        href={`data:text/csv,${encodeURIComponent(`${template.header}\r\n`)}`}
      >
        {t('properties.import.template')}
      </a>
    </div>
  );
}
