declare const self: ServiceWorkerGlobalScope;

interface PushPayload {
  title: string;
  body: string;
  url: string;
  tag?: string;
}

// Safari withdraws the permission if a push shows nothing, so every one is shown.
self.addEventListener('push', (event) => {
  const { title, url, ...options }: PushPayload = event.data?.json() ?? {
    title: 'Porchlight',
    url: '/',
  };
  // A thread's next alert replaces its last, and must still ring.
  const notification = {
    ...options,
    icon: '/icon-192.png',
    data: url,
    renotify: Boolean(options.tag),
  };
  event.waitUntil(self.registration.showNotification(title, notification));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});

export {};
