import { byName } from '@porchlight/shared/rules/names';
import type { Db, Row } from '../../db/schema.ts';
import { AppError, notFound } from '../base/errors.ts';

/** What someone is to one property. An admin is no more to it than anyone else. */
type Role = 'owner' | 'manager' | 'guest' | 'visitor';

const OWNER: Role[] = ['owner'];
const TEAM: Role[] = ['owner', 'manager'];
const EVERYONE: Role[] = ['owner', 'manager', 'guest', 'visitor'];

/** Every action on a property, with the roles that may take it. */
const ACTIONS = {
  'property:read': TEAM,
  'property:write': OWNER,
  'property:export': OWNER,
  'team:write': OWNER,
  // Both of these show door codes.
  'essentials:read': TEAM,
  'stays:read': TEAM,
  'essentials:write': TEAM,
  'stays:write': TEAM,
  'stays:unlock': ['guest'],
  'codes:read': TEAM,
  'codes:write': TEAM,
  'knowledge:read': TEAM,
  'knowledge:write': TEAM,
  'offers:read': TEAM,
  'offers:write': TEAM,
  // An FAQ, extra or tour that several properties share.
  'shared:write': OWNER,
  'inbox:read': TEAM,
  'inbox:write': TEAM,
  'cleaning:read': TEAM,
  'cleaning:write': TEAM,
  'alerts:receive': TEAM,
  'insights:read': TEAM,
  'chat:use': EVERYONE,
  'tours:browse': EVERYONE,
} satisfies Record<string, Role[]>;

export type Action = keyof typeof ACTIONS;

/** The role that a token gives whoever holds it, with no account behind it. */
export interface Grant {
  role: Role;
  propertyIds: string[];
}

export type UserActor = { kind: 'user'; id: string };
/** A user's roles are looked up. Any other actor brings its own. */
export type Actor = UserActor | { grant: Grant };

/** With `only`, the cost does not grow with the number of homes that the actor has. */
function propertyIdsAs(db: Db, actor: Actor, roles: Role[], only?: string) {
  const all = db
    .selectFrom('properties')
    .select('id')
    .$if(only !== undefined, (it) => it.where('id', '=', only ?? ''));
  if ('grant' in actor) {
    const { role, propertyIds } = actor.grant;
    return all.where('id', 'in', ['', ...(roles.includes(role) ? propertyIds : [])]);
  }
  const as = (role: Role) => (roles.includes(role) ? actor.id : '');
  const managed = db
    .selectFrom('managers')
    .select('propertyId as id')
    .$if(only !== undefined, (it) => it.where('propertyId', '=', only ?? ''));
  return all.where('ownerId', '=', as('owner')).union(managed.where('userId', '=', as('manager')));
}

/** A subquery for the properties at which an actor may take an action: all of them, or `only` one. */
export const propertyIdsFor = (db: Db, actor: Actor, action: Action, only?: string) =>
  propertyIdsAs(db, actor, ACTIONS[action], only);

export type PropertyIds = string[] | ReturnType<typeof propertyIdsFor>;

function findAs(db: Db, actor: Actor, roles: Role[], id: string) {
  const property = db.selectFrom('properties').selectAll();
  return property.where('id', 'in', propertyIdsAs(db, actor, roles, id)).executeTakeFirst();
}

/** The properties at which an actor may take an action, by name: all, or those among `ids`. */
export async function propertiesFor(db: Db, actor: Actor, action: Action, ids?: string[]) {
  const rows = await db
    .selectFrom('properties')
    .selectAll()
    .where('id', 'in', propertyIdsFor(db, actor, action))
    .$if(ids !== undefined, (all) => all.where('id', 'in', ['', ...(ids ?? [])]))
    .orderBy('id')
    .execute();
  return rows.sort(byName);
}

export async function can(
  db: Db,
  actor: Actor,
  action: Action,
  propertyId: string,
): Promise<boolean> {
  return Boolean(await findAs(db, actor, ACTIONS[action], propertyId));
}

/** The property, if the actor may take the action there. To a stranger, it does not exist. */
export async function authorize(
  db: Db,
  actor: Actor,
  action: Action,
  propertyId: string,
): Promise<Row<'properties'>> {
  const property = await findAs(db, actor, ACTIONS[action], propertyId);
  if (property) return property;
  if (!(await findAs(db, actor, EVERYONE, propertyId))) throw notFound('property');
  const who = ACTIONS[action] === OWNER ? 'the owner' : `someone with ${action}`;
  throw new AppError('FORBIDDEN', `Only ${who} can do this.`);
}

/** A subquery for the users who may take an action at a property. */
export function userIdsFor(db: Db, action: Action, propertyId: string) {
  const roles: Role[] = ACTIONS[action];
  const as = (role: Role) => (roles.includes(role) ? propertyId : '');
  return db
    .selectFrom('properties')
    .select('ownerId as id')
    .where('id', '=', as('owner'))
    .union(
      db.selectFrom('managers').select('userId as id').where('propertyId', '=', as('manager')),
    );
}

export const usersWhoCan = async (db: Db, action: Action, propertyId: string): Promise<string[]> =>
  (await userIdsFor(db, action, propertyId).execute()).map(({ id }) => id);
