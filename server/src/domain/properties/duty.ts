import type { Rota } from '@porchlight/shared/contract';
import { fromJson, toJson } from '../../db/json.ts';
import type { Db, Row } from '../../db/schema.ts';
import { type AlertRoute, routesTo } from '../accounts/alert-settings.ts';
import type { Tx } from '../base/changes.ts';
import { notFound } from '../base/errors.ts';
import { assertOwnGroups, groupsOwnedBy } from './groups.ts';
import { usersWhoCan } from './permissions.ts';
import { findProperty } from './properties.ts';
import { type Cover, coverAt } from './shifts.ts';
import { managersOf } from './team.ts';

/** Without the shifts of people who have left, and of groups that are gone. */
export async function rotaOf(db: Db, ownerId: string): Promise<Rota | null> {
  const stored = await db
    .selectFrom('rotas')
    .select('details')
    .where('ownerId', '=', ownerId)
    .executeTakeFirst();
  if (!stored) return null;
  const rota = fromJson(stored.details);
  const managers = await managersOf(db, ownerId).distinct().execute();
  const groups = await groupsOwnedBy(db, ownerId).execute();
  const shifts = rota.shifts.flatMap((shift) => {
    const groupIds = shift.groupIds.filter((wanted) => groups.some(({ id }) => id === wanted));
    const isInTeam =
      shift.userId === ownerId || managers.some(({ userId }) => userId === shift.userId);
    return isInTeam && (groupIds.length > 0 || shift.groupIds.length === 0)
      ? { ...shift, groupIds }
      : [];
  });
  return { ...rota, shifts };
}

export async function saveRota(tx: Tx, ownerId: string, rota: Rota): Promise<void> {
  const team = [ownerId, ...(await managersOf(tx, ownerId).execute()).map(({ userId }) => userId)];
  if (!rota.shifts.every(({ userId }) => team.includes(userId))) throw notFound('manager');
  await assertOwnGroups(
    tx,
    ownerId,
    rota.shifts.flatMap(({ groupIds }) => groupIds),
  );
  const details = toJson(rota);
  await tx
    .insertInto('rotas')
    .values({ ownerId, details })
    .onConflict((conflict) => conflict.column('ownerId').doUpdateSet({ details }))
    .execute();
  tx.record({ type: 'rota.saved', ownerId });
}

/** How far an unanswered alert has spread. */
export type Reach = 'duty' | 'next' | 'everyone';

/** Who is alerted for one home. Someone without a channel counts as absent, so no alert ends with them. */
export class Duty {
  private constructor(
    readonly property: Row<'properties'>,
    /** The team's routes, by person. */
    readonly routes: Map<string, AlertRoute[]>,
    readonly hasShifts: boolean,
    private readonly rota: Rota | null,
  ) {}

  static async at(db: Db, propertyId: string): Promise<Duty> {
    const property = await findProperty(db, propertyId);
    const routes = new Map<string, AlertRoute[]>();
    for (const userId of await usersWhoCan(db, 'alerts:receive', propertyId)) {
      const own = await routesTo(db, userId);
      if (own.length > 0) routes.set(userId, own);
    }
    const rota = await rotaOf(db, property.ownerId);
    if (!rota) return new Duty(property, routes, false, null);

    const groups = await db
      .selectFrom('groupMembers')
      .select('groupId')
      .where('propertyId', '=', propertyId)
      .execute();
    const shifts = rota.shifts.filter(
      ({ userId, groupIds }) =>
        routes.has(userId) &&
        (groupIds.length === 0 || groups.some(({ groupId }) => groupIds.includes(groupId))),
    );
    return new Duty(property, routes, rota.shifts.length > 0, { ...rota, shifts });
  }

  cover(time = Date.now()): Cover {
    return this.rota ? coverAt(time, this.rota) : { onDuty: [], isQuiet: false };
  }

  /** When an alert that can wait, and that is due at `time`, is to be sent. */
  afterNight(time: number): number {
    const { isQuiet, backAt = time } = this.cover(time);
    return isQuiet ? backAt : time;
  }

  alerted(reach: Reach, time = Date.now()): string[] {
    const team = [...this.routes.keys()];
    if (!this.hasShifts || reach === 'everyone') return team;
    const { onDuty, next } = this.cover(time);
    const { ownerId } = this.property;
    const wanted =
      reach === 'next' ? [...onDuty, next, ownerId] : onDuty.length > 0 ? onDuty : [ownerId];
    const reachable = team.filter((id) => wanted.includes(id));
    return reachable.length > 0 ? reachable : team;
  }
}
