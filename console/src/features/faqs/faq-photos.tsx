import { LIMITS } from '@porchlight/shared/rules/limits';
import { X } from 'lucide-react';
import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { AddPhotos } from '../../components/add-photos.tsx';
import { IconButton } from '../../components/button.tsx';
import { client } from '../../lib/api.ts';
import { useUploadFaqPhotoMutation } from './api.ts';

/** Fetched with the token, which an image's address could not carry. */
function Thumbnail({ id, propertyId, alt }: { id: string; propertyId: string; alt: string }) {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const loading = client
      .send('GET /ai/photos/:id', { params: { id }, query: { propertyId } })
      .then(async (response) => URL.createObjectURL(await response.blob()))
      .catch(() => undefined);
    loading.then(setSource);
    return () => void loading.then((url) => url && URL.revokeObjectURL(url));
  }, [id, propertyId]);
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
