import { expect, test } from 'vitest';
import { startWithHome } from '../../../test/start-app.ts';
import { authorize, can, usersWhoCan } from './permissions.ts';

test('an action follows from a role at that property, whether a user or a token has it', async () => {
  const w = await startWithHome();
  const { db, propertyId } = w;
  const [manager, stranger] = [await w.host('manager'), await w.host('stranger')];
  await w.appoint(w.owner, manager, propertyId);
  const other = await w.home(w.owner);
  const user = ({ userId }) => ({ kind: 'user', id: userId });
  const token = (role, id = propertyId) => ({ grant: { role, propertyIds: [id] } });
  const actors = {
    owner: user(w.owner),
    manager: user(manager),
    stranger: user(stranger),
    'manager token': token('manager'),
    'token for another home': token('manager', other),
    guest: token('guest'),
    visitor: token('visitor'),
  };
  async function who(action) {
    const names = [];
    for (const [name, actor] of Object.entries(actors))
      if (await can(db, actor, action, propertyId)) names.push(name);
    return names;
  }

  expect(await who('property:write')).toEqual(['owner']);
  expect(await who('stays:write')).toEqual(['owner', 'manager', 'manager token']);
  expect(await who('stays:unlock')).toEqual(['guest']);
  expect(await who('chat:use')).toEqual(['owner', 'manager', 'manager token', 'guest', 'visitor']);
  expect(await usersWhoCan(db, 'team:write', propertyId)).toEqual([w.owner.userId]);
  expect(await usersWhoCan(db, 'alerts:receive', propertyId)).toHaveLength(2);

  const refusalOf = (actor) =>
    authorize(db, actor, 'property:write', propertyId).catch(({ code }) => code);
  expect(await refusalOf(actors.manager)).toBe('FORBIDDEN');
  expect(await refusalOf(actors.guest)).toBe('FORBIDDEN');
  expect(await refusalOf(actors.stranger)).toBe('NOT_FOUND');
});
