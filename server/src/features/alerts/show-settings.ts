import type { AlertSettings } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { channelsOf } from '../../domain/accounts/alert-settings.ts';
import { payloadOf } from '../../domain/base/job-queue.ts';
import { pushKeys } from './push-keys.ts';

export async function showAlertSettings(db: Db, userId: string): Promise<AlertSettings> {
  const { devices, ...channels } = await channelsOf(db, userId);
  const failed = await db
    .selectFrom('jobs')
    .selectAll()
    .where((eb) => eb.and({ userId, kind: 'alert' }))
    .where('failures', '>', 0)
    .orderBy('createdAt', 'desc')
    .limit(20)
    .execute();
  return {
    ...channels,
    pushKey: (await pushKeys(db)).publicKey,
    pushEndpoints: devices.map(({ endpoint }) => endpoint),
    failures: failed.map((job) => ({
      _id: job.id,
      channel: payloadOf<'alert'>(job).channel,
      problem: job.problem ?? '',
      createdAt: job.createdAt,
      retryAt: job.dueAt,
    })),
  };
}
