declare const self: ServiceWorkerGlobalScope;

/** With one bar of signal, a request may neither fail nor finish. */
const NETWORK_TIMEOUT_MS = 4000;
const CACHED_PATHS = /^\/(guest-chat\/|widget[/.]|favicon|api\/pictures\/)/;

/** A new version has a new name, so the kept copy is the fresh one. */
const IMMUTABLE = /^\/widget\/.+-[\w-]{8}\.js$|^\/api\/pictures\//;
/** One page's files come one after another, and must not each wait out the same dead line. */
const GIVEN_UP_MS = 10_000;
let givenUpUntil = 0;

async function freshOrKept(request: Request): Promise<Response> {
  const kept = await caches.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  if (IMMUTABLE.test(new URL(request.url).pathname) || Date.now() < givenUpUntil) return kept;
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([fresh, timeout]);
  if (!response) givenUpUntil = Date.now() + GIVEN_UP_MS;
  return response ?? kept;
}

// The guest page fills the cache. Other calls to the API are never answered from it.
self.addEventListener('fetch', (event) => {
  if (CACHED_PATHS.test(new URL(event.request.url).pathname))
    event.respondWith(freshOrKept(event.request));
});

self.addEventListener('install', () => self.skipWaiting());

export {};
