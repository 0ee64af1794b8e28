import type { AlertSettings } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { channelsOf } from '../../domain/accounts/alert-settings.ts';
import { payloadOf, undeliveredJobs } from '../../domain/base/job-queue.ts';
import { pushKeys } from './push-keys.ts';

export async function showAlertSettings(db: Db, userId: string): Promise<AlertSettings> {
  const { devices, ...channels } = await channelsOf(db, userId);
  const failed = await undeliveredJobs(db, ['alert', 'mail-guest'])
    .select([
      'id',
      'kind',
      'payload',
      'createdAt',
      'dueAt',
      'problem',
      'lastProblem',
      'pausedUntil',
    ])
    .where('userId', '=', userId)
    .orderBy('createdAt', 'desc')
    .limit(20)
    .execute();
  return {
    ...channels,
    pushKey: (await pushKeys(db)).publicKey,
    pushEndpoints: devices.map(({ endpoint }) => endpoint),
    failures: failed.map(({ dueAt, pausedUntil, ...job }) => ({
      _id: job.id,
      channel: job.kind === 'alert' ? payloadOf<'alert'>(job).channel : 'email',
      isForGuest: job.kind === 'mail-guest',
      threadId: payloadOf<'alert' | 'mail-guest'>(job).threadId,
      problem: job.problem ?? job.lastProblem ?? '',
      createdAt: job.createdAt,
      retryAt: dueAt && pausedUntil && pausedUntil > dueAt ? pausedUntil : dueAt,
    })),
  };
}
