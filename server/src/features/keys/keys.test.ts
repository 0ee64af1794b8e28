import { expect, test } from 'vitest';
import { refusal, startWithHome } from '../../../test/start-app.ts';

test('a key is shown once, stored as a hash, notes its use, and ends when it is revoked', async () => {
  const w = await startWithHome();
  const { _id, key } = await w.succeed(
    w.owner.post('/api/keys', { name: 'Sync', scopes: ['read'] }, { 'idempotency-key': 'one' }),
  );
  const list = async () => (await w.owner.get('/api/keys')).body;
  expect(await list()).toMatchObject([{ name: 'Sync', lastUsedAt: null, ending: key.slice(-4) }]);
  const stored = [
    await list(),
    await w.db.selectFrom('apiKeys').selectAll().execute(),
    await w.db.selectFrom('keyedCalls').selectAll().execute(),
  ];
  expect(JSON.stringify(stored)).not.toContain(key.slice(4));

  const read = () => w.signedIn({ token: key }).get(`/api/faq/${w.propertyId}`);
  expect((await read()).status).toBe(200);
  expect((await list())[0].lastUsedAt).toEqual(expect.any(String));
  await w.succeed(w.owner.delete(`/api/keys/${_id}`));
  expect(await read()).toMatchObject(refusal(401, 'UNAUTHORIZED'));
});

test("a manager's key has the manager's rights, and loses them with the home", async () => {
  const w = await startWithHome();
  const manager = await w.host('manager');
  await w.appoint(w.owner, manager, w.propertyId);
  const { key } = await w.succeed(
    manager.post('/api/keys', { name: 'Sync', scopes: ['knowledge'] }),
  );
  const program = w.signedIn({ token: key });
  expect(
    (
      await program.post('/api/shared-faqs', {
        question: 'Q',
        answer: 'A',
        propertyIds: [w.propertyId],
      })
    ).status,
  ).toBe(403);
  await w.succeed(w.owner.delete(`/api/team/${manager.userId}`));
  expect((await program.get(`/api/faq/${w.propertyId}`)).status).toBe(404);
});
