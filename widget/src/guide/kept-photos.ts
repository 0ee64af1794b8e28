import type { Guide } from '@porchlight/shared/contract';
import { guideKey } from '../lib/storage.ts';
import type { GuideView } from './guide-view.ts';

// The photos that a guest needs before they are on the Wi-Fi: the key box, the gate, the parking space.

const MAX_PHOTOS = 12;

const pathOf = (id: string) => `/kept-photos/${id}`;

export const photosToKeep = (guide: Guide | undefined): string[] =>
  (guide?.faqs ?? [])
    .filter(({ section }) => section === 'arrival' || section === 'transport')
    .flatMap(({ photoIds }) => photoIds)
    .slice(0, MAX_PHOTOS);

/** Keeps exactly these, so a photo leaves the device with its FAQ. */
export async function keepPhotos(
  { chat, bridge }: Pick<GuideView, 'chat' | 'bridge'>,
  ids: string[],
): Promise<void> {
  const cache = await caches.open(guideKey(bridge.code));
  const kept = (await cache.keys()).map(({ url }) => url.split('/').at(-1) ?? '');
  for (const id of kept.filter((it) => !ids.includes(it))) await cache.delete(pathOf(id));
  for (const id of chat.opened ? ids.filter((it) => !kept.includes(it)) : [])
    await cache.put(
      pathOf(id),
      await chat.client.send('GET /ai/photos/:id', { params: { id }, query: {} }),
    );
}

/** Browsers keep none on plain HTTP. */
export const keptPhoto = async (code: string, id: string): Promise<Response | undefined> =>
  globalThis.caches?.match(pathOf(id), { cacheName: guideKey(code), ignoreVary: true });
