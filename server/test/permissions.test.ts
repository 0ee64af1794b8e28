import { contract } from '@porchlight/shared/contract';
import { describe, expect, test } from 'vitest';
import { CALLERS, KEY_TABLE, populate, prepareCall, TABLE, withFreshHome } from './route-table.ts';

test('the table covers every route of the contract', () => {
  expect(Object.keys(TABLE).sort()).toEqual(Object.keys(contract).sort());
});

async function expectStatuses(world, route) {
  const [statuses] = TABLE[route];
  const got = {};
  for (const name of CALLERS) got[name] = await (await prepareCall(world, route, name))();
  const wanted = Object.fromEntries(CALLERS.map((name, at) => [name, statuses[at]]));
  expect.soft(got, route).toEqual(wanted);
}

describe('who may call', () => {
  const reads = Object.keys(TABLE).filter((route) => route.startsWith('GET '));
  const writes = Object.keys(TABLE).filter((route) => !reads.includes(route));

  test('each read', async () => {
    const world = await populate();
    for (const route of reads) await expectStatuses(world, route);
  });

  // These change the accounts themselves. For the others, a home of their own is enough.
  const ofAccounts = writes.filter((route) => /logout|sessions|change-password/.test(route));
  test.for(ofAccounts)('%s', async (route) => expectStatuses(await populate(), route));

  test('each other write', async () => {
    const world = await populate();
    for (const route of writes.filter((it) => !ofAccounts.includes(it)))
      await expectStatuses(await withFreshHome(world), route);
  });
});

test('an API key can call what its scope names, and nothing else', async () => {
  const world = await populate();
  const guarded = Object.keys(TABLE).filter((route) => contract[route].access !== 'public');
  for (const scope of Object.keys(KEY_TABLE)) {
    const { key } = await world.succeed(
      world.owner.post('/api/keys', { name: scope, scopes: [scope] }),
    );
    const program = world.signedIn({ token: key });
    for (const route of guarded) {
      const [method, path] = route.split(' ');
      if (KEY_TABLE[scope].test(route) || KEY_TABLE.read.test(route)) {
        const w = method === 'GET' ? world : await withFreshHome(world);
        const call = await prepareCall(
          { ...w, people: { ...w.people, program } },
          route,
          'program',
          CALLERS[Object.keys(KEY_TABLE).indexOf(scope)],
        );
        expect.soft(await call(), `${scope}: ${route}`).toBe(TABLE[route][0].at(-1));
      } else expect.soft((await program.call(method)(path)).status, `${scope}: ${route}`).toBe(403);
    }
  }
});
