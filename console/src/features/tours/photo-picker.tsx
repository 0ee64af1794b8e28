import type { Photo } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { ImagePlus, Star, X } from 'lucide-react';
import { type Dispatch, type SetStateAction, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../components/button.tsx';
import { ChoiceGroup } from '../../components/field.tsx';
import { Notice } from '../../components/notice.tsx';
import { explain } from '../../lib/explain.ts';
import { useUploadPhotoMutation } from './api.ts';

/** By path, since the console may be open under another name than the public address. */
export const thumbnailOf = ({ url }: Photo) => `${new URL(url).pathname}?size=thumbnail`;

interface Props {
  photos: Photo[];
  setPhotos: Dispatch<SetStateAction<Photo[]>>;
  onBusy: (isBusy: boolean) => void;
}

export function PhotoPicker({ photos, setPhotos, onBusy }: Props) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const [upload, { isLoading }] = useUploadPhotoMutation();
  const [problems, setProblems] = useState<string[]>([]);
  const without = (photo: Photo) => photos.filter((other) => other !== photo);

  /** Resolves to what is wrong with the file, if anything. */
  async function addOne(file: File): Promise<string | undefined> {
    if (file.size > LIMITS.photoMegabytes * 1024 * 1024)
      return t('tour.photoTooLarge', { max: LIMITS.photoMegabytes });
    const { data, error } = await upload(file);
    if (!data) return explain(error, 'errors.SERVER_ERROR');
    setPhotos((earlier) => [...earlier, data]);
  }

  async function addAll(files: File[]): Promise<void> {
    onBusy(true);
    const found: string[] = [];
    for (const [at, file] of files.entries()) {
      const problem =
        photos.length + at - found.length < LIMITS.tourPhotos
          ? await addOne(file)
          : t('tour.tooManyPhotos', { max: LIMITS.tourPhotos });
      if (problem) found.push(`${file.name}: ${problem}`);
    }
    setProblems(found);
    onBusy(false);
  }

  return (
    <ChoiceGroup legend={t('tour.photos')}>
      <div className="grid grid-cols-1 gap-3">
        {photos.length > 0 && (
          <ul className="grid grid-cols-2 gap-2 sm:grid-cols-4">
            {photos.map((photo, at) => (
              <li key={photo._id} className="overflow-hidden rounded-xl border border-line">
                <img
                  src={thumbnailOf(photo)}
                  alt={t('tour.photo', { number: at + 1 })}
                  className="aspect-16/10 w-full object-cover"
                />
                <div className="flex justify-between">
                  <IconButton
                    icon={Star}
                    label={t('tour.makeMain')}
                    disabled={at === 0}
                    onClick={() => setPhotos([photo, ...without(photo)])}
                  />
                  <IconButton
                    icon={X}
                    label={t('common.remove')}
                    onClick={() => setPhotos(without(photo))}
                  />
                </div>
              </li>
            ))}
          </ul>
        )}
        <input
          ref={input}
          type="file"
          accept="image/jpeg,image/png,image/webp"
          multiple
          hidden
          onChange={({ target }) => {
            addAll([...(target.files ?? [])]);
            target.value = '';
          }}
        />
        <Button icon={ImagePlus} busy={isLoading} onClick={() => input.current?.click()}>
          {t('tour.addPhotos')}
        </Button>
        <Notice tone="bad">
          {problems.length > 0 && problems.map((problem) => <p key={problem}>{problem}</p>)}
        </Notice>
      </div>
    </ChoiceGroup>
  );
}
