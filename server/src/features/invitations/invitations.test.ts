import { expect, test } from 'vitest';
import { refusal, startWithHome, travel } from '../../../test/start-app.ts';
import { DAY } from '../../db/time.ts';

async function start() {
  const world = await startWithHome();
  const helper = await world.host('helper', { language: 'fr' });
  const { owner, propertyId } = world;
  const invite = (fields) =>
    owner.post('/api/invitation/send', { inviteeUsername: ' HELPER ', propertyId, ...fields });
  const pending = async () => (await helper.get('/api/invitation/pending')).body;
  return { ...world, helper, invite, pending };
}

test('one invitation covers many homes, and comes by mail', async () => {
  const { owner, helper, home, invite, pending, lastMail } = await start();
  await invite({ propertyIds: [await home(owner, { name: 'Barn' })] });
  expect(await lastMail('helper@example.com')).toMatchObject({
    subject: expect.stringContaining('vous invite'),
    text: expect.stringContaining('- Barn\n- Test Cottage'),
  });
  const [invitation] = await pending();
  expect(invitation).toMatchObject({ inviter: { username: 'owner' }, property: { name: 'Barn' } });

  await helper.post('/api/invitation/accept', { invitationId: invitation._id });
  expect((await helper.get('/api/property/user/current')).body).toMatchObject({
    owned: [],
    managed: [{ name: 'Barn' }, { name: 'Test Cottage' }],
  });
  expect(await pending()).toEqual([]);
  expect(await invite()).toMatchObject(refusal(409, 'ALREADY_MANAGER'));
});

test('nobody is invited twice, and nobody invites themselves', async () => {
  const { invite } = await start();
  const both = await Promise.all([invite(), invite()]);
  expect(both.map(({ body }) => body.error).sort()).toEqual(['ALREADY_INVITED', undefined]);
  expect(await invite({ inviteeUsername: 'owner' })).toMatchObject(
    refusal(400, 'CANNOT_INVITE_SELF'),
  );
});

test('an invitation expires after a week, and can then be sent anew', async () => {
  const { helper, invite, pending } = await start();
  const invitationId = (await invite()).body._id;
  travel(8 * DAY);
  expect(await pending()).toEqual([]);
  expect(await helper.post('/api/invitation/accept', { invitationId })).toMatchObject(
    refusal(410, 'INVITATION_EXPIRED'),
  );
  expect((await invite()).status).toBe(200);
});

test('removal holds from the next request, for an open preview too', async () => {
  const { owner, helper, propertyId, appoint, inThread } = await start();
  await appoint(owner, helper, propertyId);
  const { thread_id } = await inThread(helper, `?propertyId=${propertyId}&previewAs=stay`);
  await owner.post('/api/invitation/remove-manager', { propertyId, managerId: helper.userId });
  expect((await helper.get(`/api/faq/${propertyId}`)).status).toBe(404);
  expect(
    (await helper.post('/ai/chat', { thread_id, message: 'What is the door code?' })).status,
  ).toBe(404);
});
