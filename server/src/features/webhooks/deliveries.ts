import type { Delivery } from '@porchlight/shared/contract';
import type { WebhookTopic } from '@porchlight/shared/rules/scopes';
import { postWebhook } from '../../adapters/webhook.ts';
import { deleteInBatches } from '../../db/delete-in-batches.ts';
import { fromJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { firstIdAt, newId } from '../../db/secrets.ts';
import { DAY, fromNow, now } from '../../db/time.ts';
import { problemOf } from '../../domain/base/job-failures.ts';
import { enqueue } from '../../domain/base/job-queue.ts';
import { userIdsFor } from '../../domain/properties/permissions.ts';
import type { Uses } from '../services.ts';
import { describeEvent } from './describe-event.ts';
import { destinationOfHook } from './webhooks.ts';

const LOG_LENGTH = 100;
const LOG_KEPT = 7 * DAY;

type Event = Pick<Row<'deliveries'>, 'type' | 'propertyId' | 'subjectId'>;

export async function queueDelivery(
  db: Db,
  { id: webhookId, userId }: Row<'webhooks'>,
  event: Event,
): Promise<void> {
  const id = newId();
  await db
    .insertInto('deliveries')
    .values({ ...event, id, webhookId, createdAt: now() })
    .execute();
  await enqueue(db, 'webhook', null, { id, userId, destination: destinationOfHook(webhookId) });
}

/** Queues an event for each webhook of the home's team that has chosen its topic. */
export async function announce(db: Db, topic: WebhookTopic, event: Event): Promise<void> {
  const hooks = await db
    .selectFrom('webhooks')
    .selectAll()
    .where('userId', 'in', userIdsFor(db, 'alerts:receive', event.propertyId))
    .execute();
  for (const hook of hooks)
    if (fromJson(hook.topics).includes(topic)) await queueDelivery(db, hook, event);
}

export async function deliverEvent(
  { db, outbound, publicUrl }: Uses<'db' | 'outbound' | 'publicUrl'>,
  id: string,
): Promise<void> {
  const delivery = await db
    .selectFrom('deliveries')
    .innerJoin('webhooks', 'webhooks.id', 'deliveries.webhookId')
    .selectAll('deliveries')
    .select(['userId', 'url', 'secret'])
    .where('deliveries.id', '=', id)
    .executeTakeFirst();
  if (!delivery) return;
  const { type, createdAt: timestamp, userId } = delivery;
  const log = db.updateTable('deliveries').where('id', '=', id);
  const data = await describeEvent({ db, publicUrl }, { kind: 'user', id: userId }, delivery);
  if (!data) return void (await log.set({ outcome: 'dropped' }).execute());

  const tries = delivery.tries + 1;
  const event = { id, type, timestamp, data };
  await postWebhook(outbound, delivery, event).catch(async (error: Error) => {
    await log.set({ tries, problem: problemOf(error) }).execute();
    throw error;
  });
  await log.set({ tries, outcome: 'delivered' }).execute();
}

export async function listDeliveries(db: Db, webhookId: string): Promise<Delivery[]> {
  const rows = await db
    .selectFrom('deliveries')
    .leftJoin('jobs', 'jobs.id', 'deliveries.id')
    .selectAll('deliveries')
    .select('dueAt')
    .where('webhookId', '=', webhookId)
    .orderBy('deliveries.id', 'desc')
    .limit(LOG_LENGTH)
    .execute();
  return rows.map((row) => ({
    ...row,
    _id: row.id,
    state: row.outcome ?? (row.dueAt ? 'pending' : 'failed'),
  }));
}

export const deleteOldDeliveries = (db: Db): Promise<void> =>
  deleteInBatches(
    db,
    'deliveries',
    db
      .selectFrom('deliveries')
      .select('id')
      .where('id', '<', firstIdAt(fromNow(-LOG_KEPT)))
      .where('id', 'not in', db.selectFrom('jobs').select('id')),
  );
