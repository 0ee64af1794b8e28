import { useEffect, useRef, useState } from 'preact/hooks';
import type { GuideView } from './guide-view.ts';
import { keptPhoto } from './kept-photos.ts';

/** A photo needs the guest's token, and a host's page may forbid `blob:` images. A canvas needs neither. */
export function Photo({ chat, bridge, t, id, isOwn }: GuideView & { id: string; isOwn?: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const call = { params: { id }, query: { propertyId: bridge.signedIn?.propertyId } };
    keptPhoto(bridge.code, id)
      .catch(() => undefined)
      .then(
        (kept) =>
          kept ??
          chat.client.send(isOwn ? 'GET /ai/conversation/photos/:id' : 'GET /ai/photos/:id', call),
      )
      .then(async (response) => {
        const image = await createImageBitmap(await response.blob());
        if (!canvas.current) return;
        Object.assign(canvas.current, { width: image.width, height: image.height });
        canvas.current.getContext('2d')?.drawImage(image, 0, 0);
      })
      .catch(() => setFailed(true));
  }, [id]);

  if (hasFailed) return <p class="note">{t('noPhoto')}</p>;
  return (
    <canvas class="photo" ref={canvas} role="img" aria-label={t(isOwn ? 'ownPhoto' : 'photo')} />
  );
}
