import type { Webhook, WebhookInput } from '@porchlight/shared/contract';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { newWebhookSecret } from '../../adapters/webhook.ts';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { newId } from '../../db/secrets.ts';
import { lockAccount } from '../../domain/accounts/accounts.ts';
import type { Tx } from '../../domain/base/changes.ts';
import { accountFull, notFound } from '../../domain/base/errors.ts';
import {
  dropDestination,
  hurryDestination,
  retryDestination,
} from '../../domain/base/job-failures.ts';
import { undeliveredJobs } from '../../domain/base/job-queue.ts';

export const destinationOfHook = (id: string) => `hook ${id}`;

const present = (row: Row<'webhooks'>, problem: string | null = null): Webhook => ({
  ...row,
  problem,
  _id: row.id,
  topics: fromJson(row.topics),
});

const ownedBy = (db: Db, userId: string) =>
  db.selectFrom('webhooks').selectAll().where('userId', '=', userId);

export async function listWebhooks(db: Db, userId: string): Promise<Webhook[]> {
  const failing = await undeliveredJobs(db, ['webhook'])
    .select(({ fn }) => [
      'jobs.destination',
      fn.max(fn.coalesce('lastProblem', 'problem')).as('problem'),
    ])
    .where('userId', '=', userId)
    .groupBy('jobs.destination')
    .execute();
  const rows = await ownedBy(db, userId).orderBy('id').execute();
  return rows.map((row) =>
    present(
      row,
      failing.find(({ destination }) => destination === destinationOfHook(row.id))?.problem,
    ),
  );
}

export const findWebhook = (db: Db, userId: string, id: string): Promise<Row<'webhooks'>> =>
  ownedBy(db, userId)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('webhook'));

/** Adds a webhook, or replaces `existingId`. */
export async function saveWebhook(
  tx: Tx,
  userId: string,
  { url, topics }: WebhookInput,
  existingId?: string,
): Promise<Webhook> {
  await lockAccount(tx, userId);
  const before = existingId === undefined ? undefined : await findWebhook(tx, userId, existingId);
  if (!before && (await ownedBy(tx, userId).execute()).length >= LIMITS.webhooks)
    throw accountFull(LIMITS.webhooks, 'webhooks');
  // Whoever ran the old address knows its secret, and could forge calls to the new one.
  const secret = before?.url === url ? before.secret : newWebhookSecret();
  const row = {
    id: before?.id ?? newId(),
    userId,
    url,
    secret,
    topics: toJson([...new Set(topics)]),
  };
  await tx
    .insertInto('webhooks')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  await tryAgain(tx, row.id);
  return present(row);
}

export async function tryAgain(db: Db, id: string): Promise<void> {
  await retryDestination(db, destinationOfHook(id));
  await hurryDestination(db, destinationOfHook(id));
}

export async function deleteWebhook(tx: Tx, userId: string, id: string): Promise<void> {
  await findWebhook(tx, userId, id);
  await tx.deleteFrom('webhooks').where('id', '=', id).execute();
  await dropDestination(tx, destinationOfHook(id));
}
