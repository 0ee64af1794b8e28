import type { HomeState } from '@porchlight/shared/contract';
import type { Facts } from '@porchlight/shared/rules/facts';
import type { Db } from '../../db/schema.ts';
import { now } from '../../db/time.ts';
import { dateAt, momentAt, todays, UTC } from '../../domain/properties/local-time.ts';
import { pictureUrl } from '../../domain/properties/look.ts';
import {
  type Actor,
  type PropertyIds,
  propertyIdsFor,
} from '../../domain/properties/permissions.ts';
import { factsOf } from '../../domain/properties/properties.ts';
import { propertiesWithCodeInFaq } from '../../domain/stays/list-stays.ts';
import { clockOf } from '../../domain/stays/windows.ts';

type Lack = HomeState['missing'][number];

export async function listHomes(db: Db, actor: Actor, propertyId?: string): Promise<HomeState[]> {
  const visible = propertyIdsFor(db, actor, 'stays:read', propertyId);
  const printed = db
    .selectFrom('accessCodes')
    .select('propertyId')
    .where('propertyId', 'in', visible)
    .where('type', '=', 'qrcode')
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now()));
  const homes = await db
    .selectFrom('properties')
    .leftJoin('pictures', 'pictures.propertyId', 'properties.id')
    .select(['properties.id', 'timeZone', 'facts', 'pictures.id as photoId'])
    .select(({ eb, exists, selectFrom }) => [
      exists(
        selectFrom('propertyFaqs')
          .select('faqId')
          .whereRef('propertyFaqs.propertyId', '=', 'properties.id'),
      ).as('hasFaqs'),
      eb('properties.id', 'in', printed).as('hasCode'),
    ])
    .where('properties.id', 'in', visible)
    .execute();
  const comingTo = await nextTwoStays(db, visible);
  const told = await propertiesWithCodeInFaq(
    db,
    homes.filter((home) => !hasWayIn(factsOf(home))).map(({ id }) => id),
  );

  const todayAt = todays();
  return homes.map((home) => {
    const facts = factsOf(home);
    const [first, second] = comingTo.get(home.id) ?? [];
    const today = todayAt(home);
    const isThere =
      first &&
      (first.checkIn < today ||
        (first.checkIn === today &&
          momentAt(home, today, clockOf(first, 'checkIn', home)) <= now()));
    const has: Record<Lack, unknown> = {
      timeZone: home.timeZone,
      access: hasWayIn(facts) || told.has(home.id),
      times: facts.checkIn && facts.checkOut,
      wifi: facts.wifiName ?? facts.wifiPassword,
      address: facts.address,
      faqs: home.hasFaqs,
      code: home.hasCode,
      photo: home.photoId,
    };
    return {
      _id: home.id,
      photoUrl: pictureUrl(home.photoId),
      current: isThere ? first : null,
      next: (isThere ? second : first) ?? null,
      missing: (Object.keys(has) as Lack[]).filter((lack) => !has[lack]),
    };
  });
}

const hasWayIn = ({ doorCode, access }: Facts) => Boolean(doorCode ?? access);

/** By home. */
async function nextTwoStays(db: Db, homes: PropertyIds) {
  const ranked = db
    .selectFrom('stays')
    .select(['id', 'propertyId', 'guestName', 'checkIn', 'checkOut', 'checkInTime', 'checkOutTime'])
    .select(({ fn }) =>
      fn
        .agg<number>('row_number')
        .over((over) => over.partitionBy('propertyId').orderBy('checkOut'))
        .as('place'),
    )
    .where('propertyId', 'in', homes)
    .where('checkOut', '>=', dateAt(UTC, -1))
    .where('closesAt', '>', now())
    .where('status', '=', 'confirmed')
    .where('leftAt', 'is', null);
  const stays = await db
    .selectFrom(ranked.as('ranked'))
    .selectAll()
    .where('place', '<=', 2)
    .orderBy('place')
    .execute();
  const byHome = new Map<string, ((typeof stays)[number] & { _id: string })[]>();
  for (const stay of stays)
    byHome.set(stay.propertyId, [
      ...(byHome.get(stay.propertyId) ?? []),
      { ...stay, _id: stay.id },
    ]);
  return byHome;
}
