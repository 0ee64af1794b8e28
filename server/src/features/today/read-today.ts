import type { Task, Today, Turnover } from '@porchlight/shared/contract';
import { byTimeOf } from '@porchlight/shared/rules/stay-time';
import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { listTasks } from '../../domain/cleaning/list-tasks.ts';
import { listTurnovers } from '../../domain/cleaning/turnovers.ts';
import { listOpenRequests } from '../../domain/conversations/list-requests.ts';
import { dateAt, todays, UTC } from '../../domain/properties/local-time.ts';
import { propertyIdsFor, type UserActor } from '../../domain/properties/permissions.ts';
import { listCalendars } from '../../domain/stays/calendars.ts';
import { listStays } from '../../domain/stays/list-stays.ts';
import type { Uses } from '../services.ts';
import { listFailures } from './list-failures.ts';
import { waitingThreads } from './waiting-threads.ts';

type Services = Uses<'db' | 'publicUrl'>;

/** The earliest first. */
async function listArrivals(
  { db, publicUrl }: Services,
  user: UserActor,
  { turnovers, tasks }: Pick<Today, 'turnovers' | 'tasks'>,
): Promise<Today['arrivals']> {
  const near = await db
    .selectFrom('stays')
    .innerJoin('properties', 'properties.id', 'stays.propertyId')
    .select(['stays.id', 'checkIn', 'timeZone'])
    .where('propertyId', 'in', propertyIdsFor(db, user, 'stays:read'))
    .where('checkOut', '>=', dateAt(UTC))
    .where((eb) => eb.between('checkIn', dateAt(UTC, -1), dateAt(UTC, 1)))
    .where('status', '=', 'confirmed')
    .execute();
  const todayAt = todays();
  const ids = near.filter((stay) => stay.checkIn === todayAt(stay)).map(({ id }) => id);

  return (await listStays(db, publicUrl, user, { ids })).sort(byTimeOf('checkIn')).map((stay) => {
    const isOpenHere = ({ property, doneAt }: Turnover | Task) =>
      property._id === stay.property._id && !doneAt;
    const clean = turnovers.find(isOpenHere);
    const lacks = {
      doorCode: stay.lacksDoorCode,
      clean,
      task: tasks.some(isOpenHere),
      form: stay.awaitsForm,
      link: !stay.openedAt,
    };
    const needs = (['doorCode', 'clean', 'task', 'form', 'link'] as const).filter(
      (need) => lacks[need],
    );
    return { ...stay, needs, turnoverId: clean?._id ?? null };
  });
}

async function countToConfirm(db: Db, user: UserActor): Promise<number> {
  const { count } = await db
    .selectFrom('stays')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('propertyId', 'in', propertyIdsFor(db, user, 'stays:read'))
    .where('checkOut', '>=', dateAt(UTC, -1))
    .where('closesAt', '>', now())
    .where('status', '=', 'unconfirmed')
    .where('replacesId', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}

async function readChangeovers(services: Services, user: UserActor) {
  const { db } = services;
  const turnovers = await listTurnovers(db, propertyIdsFor(db, user, 'cleaning:read'), {
    daysAhead: 0,
  });
  const tasks = await listTasks(db, propertyIdsFor(db, user, 'inbox:read'), { isPending: true });
  return { turnovers, tasks, arrivals: await listArrivals(services, user, { turnovers, tasks }) };
}

async function readOpenMatters({ db, publicUrl }: Services, user: UserActor) {
  return {
    ...(await waitingThreads(db, user)),
    requests: await listOpenRequests(db, user),
    questions: await listStays(db, publicUrl, user, { hasQuestion: true }),
    toConfirm: await countToConfirm(db, user),
    calendars: await listCalendars(db, user, { onlyFailing: true }),
    failures: await listFailures(db, user.id),
  };
}

/** Two halves side by side. All the lists at once would take most of PostgreSQL's connections. */
export async function readToday(services: Services, user: UserActor): Promise<Today> {
  const [changeovers, matters] = await Promise.all([
    readChangeovers(services, user),
    readOpenMatters(services, user),
  ]);
  return { ...changeovers, ...matters };
}
