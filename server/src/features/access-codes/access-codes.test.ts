import { expect, test } from 'vitest';
import { refusal, startWithHome, travel } from '../../../test/start-app.ts';
import { DAY } from '../../db/time.ts';

test('a date lasts through that day at the property, and links are capped', async () => {
  travel(Date.parse('2027-03-10T12:00Z') - Date.now());
  const { owner, propertyId, qr } = await startWithHome({ timeZone: 'America/New_York' });
  const generate = (type, expiresAt) =>
    owner.post('/api/qrcode/generate', { propertyId, type, expiresAt });
  expect(qr).toMatchObject({ expiresAt: null, shortId: expect.stringMatching(/^\w{16}$/) });
  expect((await generate('link', '2027-03-10')).body.expiresAt).toBe('2027-03-11T04:59:59.999Z');
  expect((await generate('link', '2027-04-09')).body.expiresAt).toBe('2027-04-10T03:59:59.999Z');
  expect((await generate('link')).body.expiresAt).toMatch(/^2027-03-17T/);
  expect(await generate('link', '2027-04-10')).toMatchObject(refusal(400, 'EXPIRY_TOO_FAR'));
  expect(await generate('qrcode', '2027-03-09')).toMatchObject(refusal(400, 'EXPIRY_IN_PAST'));
  expect(await generate('qrcode', '2027-02-30')).toMatchObject(refusal(400, 'INVALID_INPUT'));
});

test("deleting a code, or its expiry, ends its guests' sessions", async () => {
  const { anonymous, owner, propertyId, qr, code, guest } = await startWithHome();
  const link = await code(owner, propertyId, { type: 'link' });
  const guests = [await guest(qr), await guest(link)];
  await owner.delete(`/api/qrcode/${qr._id}`);
  travel(8 * DAY);
  for (const { get, token } of guests) {
    expect((await get('/ai/start')).status).toBe(401);
    expect((await anonymous.post('/api/auth/validate-guest-token', { token })).body).toEqual({
      isValid: false,
    });
  }
  expect((await anonymous.get(`/api/auth/guest-token/${qr.shortId}`)).status).toBe(404);
  expect(await anonymous.get(`/api/auth/guest-token/${link.shortId}`)).toMatchObject(
    refusal(410, 'ACCESS_EXPIRED'),
  );
});

test('a code works only on the sites that it was made for', async () => {
  const { anonymous, owner, propertyId, qr, code } = await startWithHome();
  const embed = await code(owner, propertyId, {
    type: 'embed',
    origins: ['https://Site.example/'],
  });
  const status = async ({ shortId }, origin) =>
    (await anonymous.get(`/api/auth/guest-token/${shortId}`, undefined, { origin })).status;
  expect(await status(embed, 'https://site.example')).toBe(200);
  expect(await status(embed, 'http://localhost:3000')).toBe(200);
  expect(await status(embed, 'https://site.example.evil.example')).toBe(403);
  expect(await status(qr, 'https://site.example')).toBe(403);
  for (const origins of [[], ['*'], ['https://*.site.example'], ['https://site.example/page']]) {
    expect(
      (await owner.post('/api/qrcode/generate', { propertyId, type: 'embed', origins })).body
        .message,
    ).toMatch(/origins/);
  }
});

test('the contact is for guests, and for visitors only once published', async () => {
  const fields = { contactName: 'Front desk', contactPhone: '+33 6 39 98 12 34' };
  const { anonymous, owner, propertyId, qr, code, guest } = await startWithHome(fields);
  const embed = await code(owner, propertyId, { type: 'embed', origins: ['https://site.example'] });
  const contact = async (of) =>
    (await anonymous.post('/api/auth/validate-guest-token', { token: (await guest(of)).token }))
      .body.hostContact;
  expect(await contact(qr)).toEqual({ name: 'Front desk', phone: '+33639981234' });
  expect(await contact(embed)).toBeUndefined();
  await owner.put(`/api/property/${propertyId}`, {
    name: 'a',
    propertyType: 'b',
    location: 'c',
    contactPublic: true,
  });
  expect(await contact(embed)).toEqual(await contact(qr));
});

test("a returning guest keeps their thread, but not with another code's token", async () => {
  const { anonymous, owner, propertyId, qr, code, guest } = await startWithHome();
  const embed = await code(owner, propertyId, { type: 'embed', origins: ['https://site.example'] });
  const { token, thread_id } = await guest(qr);
  const enter = async ({ shortId }) =>
    (await anonymous.post('/api/auth/guest-entry', { shortId, token })).body;
  expect(await enter(qr)).toMatchObject({ guestToken: token, thread_id });
  expect((await enter(embed)).guestToken).not.toBe(token);
});
