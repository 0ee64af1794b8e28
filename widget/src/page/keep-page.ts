const CACHE = 'porchlight-guest';

/**
 * Keeps this page, the widget's files and the home's pictures for the offline worker to serve. They hold no knowledge.
 * Browsers offer this on HTTPS only; elsewhere, the guide lasts while its tab stays open.
 */
export async function keepPage(pictures: (string | null)[]): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  await navigator.serviceWorker.register('/offline-worker.js', { scope: '/guest-chat/' });
  // Fetched now, so that it is among the files below.
  await import('../guide/wifi-code.tsx');
  const files = performance
    .getEntriesByType('resource')
    .map(({ name }) => name)
    .filter((url) => /\/(widget[/.]|favicon)/.test(url));
  const cache = await caches.open(CACHE);
  await cache.addAll([
    ...new Set([location.pathname, ...files, ...pictures.filter((url) => url !== null)]),
  ]);
}
