declare const self: ServiceWorkerGlobalScope;

/** With one bar of signal, a request may neither fail nor finish. */
const NETWORK_TIMEOUT_MS = 4000;
const CACHED_PATHS = /^\/(guest-chat\/|widget[/.]|favicon)/;

async function freshOrKept(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const kept = await caches.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept),
    new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, kept)),
  ]);
}

// The guest page fills the cache. Calls to the API are never answered from it.
self.addEventListener('fetch', (event) => {
  if (CACHED_PATHS.test(new URL(event.request.url).pathname))
    event.respondWith(freshOrKept(event.request));
});

self.addEventListener('install', () => self.skipWaiting());

export {};
