import { LIMITS } from '@porchlight/shared/rules/limits';
import { X } from 'lucide-react';
import type { Dispatch, SetStateAction } from 'react';
import { useTranslation } from 'react-i18next';
import { AddPhotos } from '../../components/add-photos.tsx';
import { IconButton } from '../../components/button.tsx';
import { usePrivateImage } from '../../lib/use-private-image.ts';
import { useUploadFaqPhotoMutation } from './api.ts';

function Thumbnail({ id, propertyId, alt }: { id: string; propertyId: string; alt: string }) {
  const source = usePrivateImage('GET /ai/photos/:id', id, propertyId);
  return <img src={source} alt={alt} className="h-20 w-28 bg-well object-cover" />;
}

interface Props {
  propertyId: string;
  ids: string[];
  setIds: Dispatch<SetStateAction<string[]>>;
  onBusy: (isBusy: boolean) => void;
}

export function FaqPhotos({ propertyId, ids, setIds, onBusy }: Props) {
  const { t } = useTranslation();
  const [upload] = useUploadFaqPhotoMutation();
  return (
    <div className="flex flex-wrap items-center gap-2">
      {ids.map((id, at) => (
        <div key={id} className="flex items-center overflow-hidden rounded-xl border border-line">
          <Thumbnail id={id} propertyId={propertyId} alt={t('tour.photo', { number: at + 1 })} />
          <IconButton
            icon={X}
            label={t('common.remove')}
            onClick={() => setIds(ids.filter((other) => other !== id))}
          />
        </div>
      ))}
      <AddPhotos
        count={ids.length}
        max={LIMITS.faqPhotos}
        upload={(file) => upload({ file })}
        onAdded={({ _id }) => setIds((earlier) => [...earlier, _id])}
        onBusy={onBusy}
      />
    </div>
  );
}
