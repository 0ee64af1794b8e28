import type { Photo } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { Star, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { AddPhotos } from '../../components/add-photos.tsx';
import { IconButton } from '../../components/button.tsx';
import { ChoiceGroup } from '../../components/field.tsx';
import { useUploadPhotoMutation } from './api.ts';

/** By path, since the console may be open under another name than the public address. */
export const thumbnailOf = ({ url }: Photo) => `${new URL(url).pathname}?size=thumbnail`;

interface Props {
  photos: Photo[];
  onChange: (change: (photos: Photo[]) => Photo[]) => void;
  onBusy: (isBusy: boolean) => void;
}

export function PhotoPicker({ photos, onChange, onBusy }: Props) {
  const { t } = useTranslation();

  const [upload] = useUploadPhotoMutation();

  const without = (photo: Photo) => photos.filter(({ _id }) => _id !== photo._id);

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
                    onClick={() => onChange(() => [photo, ...without(photo)])}
                  />
                  <IconButton
                    icon={X}
                    label={t('common.remove')}
                    onClick={() => onChange(() => without(photo))}
                  />
                </div>
              </li>
            ))}
          </ul>
        )}
        <AddPhotos
          count={photos.length}
          max={LIMITS.tourPhotos}
          upload={upload}
          onAdded={(photo) => onChange((earlier) => [...earlier, photo])}
          onBusy={onBusy}
        />
      </div>
    </ChoiceGroup>
  );
}
