import type { Channel } from '@porchlight/shared/contract';
import type { TeamLanguage } from '@porchlight/shared/i18n/languages';
import { teamText } from '@porchlight/shared/i18n/team-texts';
import type { Need } from '@porchlight/shared/rules/needs';
import { DeliveryError } from '../../adapters/delivery-error.ts';
import { pushContact, sendPush } from '../../adapters/web-push.ts';
import { postWebhook } from '../../adapters/webhook.ts';
import type { Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import {
  type AlertRoute,
  channelsOf,
  destinationOf,
  routesTo,
  unsubscribeDevice,
} from '../../domain/accounts/alert-settings.ts';
import { retryDestination } from '../../domain/base/job-failures.ts';
import type { Uses } from '../services.ts';
import { pushKeys } from './push-keys.ts';

export type AlertServices = Uses<'db' | 'mailer' | 'outbound' | 'publicUrl'>;

/** An alert in its reader's language. It is also a webhook's body. */
export interface Alert {
  /** The same on each try, so that a receiver can drop repeats. */
  id: string;
  type: string;
  title: string;
  text: string;
  need?: Need;
  /** The guest's messages just before `text`. */
  earlier?: string;
  /** What the assistant has replied to them all. */
  told?: string;
  url: string;
  property?: { _id: string; name: string };
  threadId?: string;
}

/** Keeps a push under the 2 KB that phones reliably receive. */
const PUSH_CHARACTERS = 300;

function inFull({ text, earlier, told }: Alert, language: TeamLanguage): string {
  return [
    text,
    earlier && teamText(language, 'alert.earlier', { text: earlier }),
    told && teamText(language, 'alert.told', { text: told }),
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function push(
  { db, outbound, publicUrl, mailer }: AlertServices,
  user: Row<'users'>,
  { userId, endpoint, publicKey, auth }: Row<'pushSubscriptions'>,
  { title, text, url, threadId }: Alert,
): Promise<void> {
  const subject = pushContact(publicUrl, mailer.address) ?? `mailto:${user.email}`;
  const result = await sendPush(
    outbound,
    { ...(await pushKeys(db)), subject },
    { endpoint, p256dh: publicKey, auth },
    { title, body: text.slice(0, PUSH_CHARACTERS), url, tag: threadId },
  );
  if (result === 'accepted') return;
  await unsubscribeDevice(db, userId, endpoint);
  throw new DeliveryError('The device is no longer subscribed.', { isPermanent: true });
}

/** Throws the cause of a failure. A route that was removed meanwhile gets nothing. */
export async function sendAlert(
  services: AlertServices,
  user: Row<'users'>,
  { channel, subscriptionId }: AlertRoute,
  alert: Alert,
): Promise<void> {
  const { webhook, devices } = await channelsOf(services.db, user.id);
  const device = devices.find(({ id }) => id === subscriptionId);
  const text = inFull(alert, user.language);
  if (device) await push(services, user, device, { ...alert, text });
  if (channel === 'webhook' && webhook) await postWebhook(services.outbound, webhook, alert);
  if (channel === 'email') {
    const { title, url } = alert;
    const settings = `${services.publicUrl}/alerts`;
    const body = teamText(user.language, 'alert.mail', { title, text, url, settings });
    const mail = { id: alert.id, to: user.email, subject: title, text: body };
    await services.mailer.send(mail, { isAwaited: alert.type === 'test' });
  }
}

/** Sends a test on each of a user's routes of one channel. Returns what went wrong, if anything. */
export async function sendTestAlert(
  services: AlertServices,
  user: Row<'users'>,
  channel: Channel,
): Promise<string | null> {
  const routes = (await routesTo(services.db, user.id)).filter((to) => to.channel === channel);
  if (routes.length === 0) return teamText(user.language, 'alert.channelOff');
  const alert = {
    id: newId(),
    type: 'test',
    title: teamText(user.language, 'alert.test'),
    text: teamText(user.language, 'alert.testText'),
    url: `${services.publicUrl}/inbox`,
  };
  const results = await Promise.allSettled(
    routes.map(async (to) => {
      await sendAlert(services, user, to, alert);
      await retryDestination(services.db, destinationOf(user.id, to));
    }),
  );
  const failure = results.find((result) => result.status === 'rejected');
  return failure ? (failure.reason as Error).message : null;
}
