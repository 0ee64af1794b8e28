import { client } from './api.ts';
import { storage } from './storage.ts';

/** Whose alerts this browser has agreed to show. The next person to sign in has not. */
const OWNER_KEY = 'pushOwner';

/** False on plain HTTP, and on an iPhone unless the console was added to the Home Screen. */
export const canPush = 'serviceWorker' in navigator && 'PushManager' in window;

export async function currentSubscription(): Promise<PushSubscription | null> {
  const worker = canPush ? await navigator.serviceWorker.getRegistration('/') : undefined;
  return (await worker?.pushManager.getSubscription()) ?? null;
}

async function announce(subscription: PushSubscription): Promise<void> {
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  const body = { endpoint: subscription.endpoint, keys: { p256dh, auth } };
  await client.call('POST /api/alerts/push', { body });
}

/** Call it straight from a tap: Safari asks for the permission at no other time. */
export async function subscribe(applicationServerKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error('Not permitted.');
  await navigator.serviceWorker.register('/push-worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  // One made for another server's key would block the new one.
  await (await pushManager.getSubscription())?.unsubscribe();
  await announce(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
  storage.set(OWNER_KEY, storage.get('userId'));
}

export async function unsubscribe(): Promise<void> {
  const subscription = await currentSubscription();
  storage.set(OWNER_KEY, null);
  if (!subscription) return;
  await client.call('DELETE /api/alerts/push', { query: { endpoint: subscription.endpoint } });
  await subscription.unsubscribe();
}

/** iOS changes a subscription without saying so, and a new session has none yet. */
export async function renewSubscription(): Promise<void> {
  if (storage.get(OWNER_KEY) !== storage.get('userId')) return;
  const subscription = await currentSubscription();
  if (subscription) await announce(subscription);
}
