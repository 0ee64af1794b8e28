import type { Today } from '@porchlight/shared/contract';
import type { Db } from '../../db/schema.ts';
import { DAY, fromNow } from '../../db/time.ts';
import { payloadOf, undeliveredJobs } from '../../domain/base/job-queue.ts';
import { propertyIdsOf } from '../../domain/properties/properties.ts';
import { managersOf, peopleOf } from '../../domain/properties/team.ts';

const KINDS = [
  ['alert', 'alert'],
  ['mail-guest', 'guestMail'],
  ['webhook', 'webhook'],
] as const;

/** What has not got through in the last day: a user's own, and for an owner, the alerts to their managers about their homes. */
export async function listFailures(db: Db, userId: string): Promise<Today['failures']> {
  const jobs = await undeliveredJobs(
    db,
    KINDS.map(([job]) => job),
  )
    .select(['kind', 'userId', 'payload'])
    .where((eb) =>
      eb('userId', '=', userId).or(
        eb('kind', '=', 'alert').and('userId', 'in', managersOf(db, userId)),
      ),
    )
    .where((eb) => eb('dueAt', 'is not', null).or('createdAt', '>', fromNow(-DAY)))
    .execute();
  if (jobs.length === 0) return [];

  const own = KINDS.map(([job, kind]) => ({
    kind,
    name: '',
    count: jobs.filter((it) => it.userId === userId && it.kind === job).length,
  }));
  const owned = await propertyIdsOf(db, userId);
  const others = jobs.filter(
    (job) => job.userId !== userId && owned.includes(payloadOf<'alert'>(job).propertyId),
  );
  const people = await peopleOf(db, [...new Set(others.flatMap((job) => job.userId ?? []))]);
  const colleagues = people.map(({ _id, name }) => ({
    kind: 'colleague' as const,
    name,
    count: others.filter((job) => job.userId === _id).length,
  }));
  return [...own, ...colleagues].filter(({ count }) => count > 0);
}
