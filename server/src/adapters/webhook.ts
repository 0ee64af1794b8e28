import { createHmac, randomBytes } from 'node:crypto';
import { assertAccepted } from './delivery-error.ts';
import type { Outbound } from './outbound.ts';

export const newWebhookSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

/** Signed as Standard Webhooks lays down, so that its libraries can check it. Throws unless it is accepted. */
export async function postWebhook(
  outbound: Outbound,
  { url, secret }: { url: string; secret: string },
  event: { id: string },
): Promise<void> {
  const body = JSON.stringify(event);
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'))
    .update(`${event.id}.${timestamp}.${body}`)
    .digest('base64');
  const headers = {
    'content-type': 'application/json',
    'webhook-id': event.id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
  const answer = await outbound.send({ url, method: 'POST', headers, body, skipsBody: true });
  assertAccepted(answer, 'The webhook');
}
