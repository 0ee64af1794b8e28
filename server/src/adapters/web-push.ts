import { generateRequestDetails, generateVAPIDKeys } from 'web-push';
import type { Outbound } from './outbound.ts';

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

const TTL_SECONDS = 24 * 60 * 60;
const GONE = [404, 410];

export function newPushKeys(): PushKeys {
  return generateVAPIDKeys();
}

/**
 * `gone` means that the browser has dropped the subscription for good.
 * The subject must be a `mailto:` or `https:` URL, and services take payloads of up to 3,993 bytes.
 */
export async function sendPush(
  outbound: Outbound,
  vapid: PushKeys & { subject: string },
  { endpoint, p256dh, auth }: { endpoint: string; p256dh: string; auth: string },
  payload: object,
): Promise<'accepted' | 'gone'> {
  // The library only encrypts and signs: its own client would connect to any endpoint it is given.
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(payload),
    { vapidDetails: vapid, contentEncoding: 'aes128gcm', TTL: TTL_SECONDS, urgency: 'high' },
  );
  const { status } = await outbound.send({
    url: endpoint,
    method: 'POST',
    // Some of the values are numbers, whatever their type says.
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, `${value}`])),
    body,
  });
  if (status >= 200 && status < 300) return 'accepted';
  if (GONE.includes(status)) return 'gone';
  throw new Error(`The push service answered with status ${status}.`);
}
