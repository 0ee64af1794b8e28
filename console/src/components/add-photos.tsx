import { LIMITS } from '@porchlight/shared/rules/limits';
import { ImagePlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { explain } from '../lib/explain.ts';
import { FileButton } from './file-button.tsx';
import { Notice } from './notice.tsx';

interface Props<Photo> {
  count: number;
  max: number;
  upload: (file: File) => PromiseLike<{ data?: Photo; error?: unknown }>;
  onAdded: (photo: Photo) => void;
  onBusy: (isBusy: boolean) => void;
}

/** Uploads the chosen photos one by one, and says what is wrong with each that is refused. */
export function AddPhotos<Photo>({ count, max, upload, onAdded, onBusy }: Props<Photo>) {
  const { t } = useTranslation();
  const [problems, setProblems] = useState<string[]>([]);
  const [isBusy, setBusy] = useState(false);

  async function addOne(file: File): Promise<string | undefined> {
    if (file.size > LIMITS.photoMegabytes * 1024 * 1024) {
      return t('tour.photoTooLarge', { max: LIMITS.photoMegabytes });
    }
    const { data, error } = await upload(file);
    if (!data) return explain(error, 'errors.SERVER_ERROR');
    onAdded(data);
  }

  async function addAll(files: File[]): Promise<void> {
    setBusy(true);
    onBusy(true);
    const found: string[] = [];
    for (const [at, file] of files.entries()) {
      const problem =
        count + at - found.length < max ? await addOne(file) : t('photos.tooMany', { max });
      if (problem) found.push(`${file.name}: ${problem}`);
    }
    setProblems(found);
    setBusy(false);
    onBusy(false);
  }

  return (
    <>
      <FileButton
        accept="image/jpeg,image/png,image/webp"
        multiple
        icon={ImagePlus}
        busy={isBusy}
        onFiles={addAll}
      >
        {t('tour.addPhotos')}
      </FileButton>
      <Notice tone="bad">
        {problems.length > 0 && problems.map((problem) => <p key={problem}>{problem}</p>)}
      </Notice>
    </>
  );
}
