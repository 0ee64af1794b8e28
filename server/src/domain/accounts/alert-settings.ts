import type { Channel, Parsed } from '@porchlight/shared/contract';
import { newWebhookSecret } from '../../adapters/webhook.ts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { toFlag } from '../../db/tables/column-types.ts';
import { retryDestination } from '../base/job-failures.ts';
import { nextMorning } from './morning-mail.ts';
import type { SignedInUser } from './sessions.ts';

/** One way to reach a person. */
export interface AlertRoute {
  channel: Channel;
  subscriptionId?: string;
}

/** What the job queue calls a route. */
export const destinationOf = (userId: string, { channel, subscriptionId }: AlertRoute): string =>
  `${channel} ${subscriptionId ?? userId}`;

export async function channelsOf(db: Db, userId: string) {
  const chosen = await db
    .selectFrom('alertSettings')
    .selectAll()
    .where('userId', '=', userId)
    .executeTakeFirst();
  return {
    email: chosen?.email !== 0,
    morningMail: fromJson(chosen?.morningMail ?? null) ?? null,
    webhook: chosen?.webhookUrl ? { url: chosen.webhookUrl, secret: chosen.webhookSecret } : null,
    devices: await db
      .selectFrom('pushSubscriptions')
      .selectAll()
      .where('userId', '=', userId)
      .execute(),
  };
}

export async function routesTo(db: Db, userId: string): Promise<AlertRoute[]> {
  const { email, webhook, devices } = await channelsOf(db, userId);
  const routes = devices.map(({ id }): AlertRoute => ({ channel: 'push', subscriptionId: id }));
  if (email) routes.push({ channel: 'email' });
  if (webhook) routes.push({ channel: 'webhook' });
  return routes;
}

export async function chooseChannels(
  db: Db,
  userId: string,
  { email, webhookUrl, morningMail }: Parsed<'PUT /api/alerts', 'body'>,
): Promise<void> {
  const flag = toFlag(email);
  const webhookSecret = newWebhookSecret();
  const morning = {
    morningMail: morningMail && toJson(morningMail),
    morningDueAt: morningMail && nextMorning(morningMail),
  };
  await db
    .insertInto('alertSettings')
    .values({ userId, email: flag ?? 1, webhookUrl, webhookSecret, ...morning })
    .onConflict((conflict) =>
      conflict.column('userId').doUpdateSet((eb) => ({
        userId,
        email: flag,
        webhookUrl,
        ...morning,
        // Whoever ran the old address knows its secret, and could forge calls to the new one.
        webhookSecret:
          webhookUrl === undefined
            ? undefined
            : eb
                .case()
                .when('alertSettings.webhookUrl', '=', webhookUrl ?? '')
                .then(eb.ref('alertSettings.webhookSecret'))
                .else(webhookSecret)
                .end(),
      })),
    )
    .execute();
  if (webhookUrl !== undefined)
    await retryDestination(db, destinationOf(userId, { channel: 'webhook' }));
}

/** A device belongs to one session, so logging out ends its alerts. */
export async function subscribeDevice(
  db: Db,
  { id: userId, sessionHash }: SignedInUser,
  { endpoint, keys }: Parsed<'POST /api/alerts/push', 'body'>,
): Promise<void> {
  const device = { userId, sessionHash, publicKey: keys.p256dh, auth: keys.auth };
  await db
    .deleteFrom('pushSubscriptions')
    .where('sessionHash', '=', sessionHash)
    .where('endpoint', '!=', endpoint)
    .execute();
  await db
    .insertInto('pushSubscriptions')
    .values({ ...device, id: newId(), endpoint })
    .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(device))
    .execute();
}

export async function unsubscribeDevice(db: Db, userId: string, endpoint: string): Promise<void> {
  await db
    .deleteFrom('pushSubscriptions')
    .where((eb) => eb.and({ userId, endpoint }))
    .execute();
}
