import type { FaqInput } from '@porchlight/shared/contract';
import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { TextArea } from '../../components/field.tsx';
import { FileButton } from '../../components/file-button.tsx';
import { ImportProblem, ImportWarnings } from '../../components/import-notes.tsx';
import { useLanguage } from '../../lib/i18n.ts';
import { usePreviewFaqsMutation } from './api.ts';
import { ImportPreview } from './import-preview.tsx';

interface Props {
  /** Without one, the FAQs are to be shared. */
  propertyId?: string;
  propertyIds: string[];
  /** Above the preview. */
  children?: ReactNode;
  addAll: (faqs: FaqInput[]) => PromiseLike<{ error?: unknown }>;
  onClose: () => void;
}

export function ImportDialog({ propertyId, propertyIds, children, addAll, onClose }: Props) {
  const { t } = useTranslation();
  const language = useLanguage();
  const [pasted, setPasted] = useState('');
  const [preview, { data, error, isLoading, reset }] = usePreviewFaqsMutation();
  const read = (file: File | undefined) =>
    file && preview({ file, query: { propertyId, language, shared: String(!propertyId) } });

  return (
    <Dialog
      wide
      title={t('import.title')}
      description={t(data ? 'import.check' : 'import.lead')}
      onClose={onClose}
    >
      {data ? (
        <>
          <ImportWarnings warnings={data.warnings} />
          {children}
          <ImportPreview
            propertyIds={propertyIds}
            proposed={data.questions}
            addAll={addAll}
            onBack={reset}
            onDone={onClose}
          />
        </>
      ) : (
        <>
          <FileButton
            accept=".csv,.tsv,.xlsx,.txt,.md,.markdown,.mdx,.html,.htm,.docx,.pdf"
            icon={Upload}
            busy={isLoading}
            onFiles={([file]) => read(file)}
          >
            {t('import.chooseFile')}
          </FileButton>
          <TextArea
            label={t('import.paste')}
            rows={8}
            value={pasted}
            onChange={(event) => setPasted(event.target.value)}
          />
          <ImportProblem error={error} />
          <Button
            variant="primary"
            className="justify-self-end"
            disabled={!pasted.trim() || isLoading}
            onClick={() => read(new File([pasted], 'manual.txt'))}
          >
            {t('import.preview')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
