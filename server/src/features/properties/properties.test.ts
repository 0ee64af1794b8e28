import { expect, test } from 'vitest';
import { refusal, startWithHome } from '../../../test/start-app.ts';
import { toE164 } from '../../domain/properties/phone.ts';

test.for([
  ['(202) 555-0142', null, '+12025550142'],
  ['202 555 0142', 'US', '+12025550142'],
  ['+45 20 12 34 56', null, '+4520123456'],
  ['06 39 98 12 34', 'FR', '+33639981234'],
  ['+44 (0)7700 900123', 'ES', '+447700900123'],
  ['+39 02 1234 5678', null, '+390212345678'],
  ['0034 600 000 000', null, '+34600000000'],
  ['call me', 'FR', null],
])('the phone number %s in %s dials %s', ([typed, country, dialled]) => {
  expect(toE164(typed, country)).toBe(dialled);
});

test('an edit keeps the optional fields that it leaves out', async () => {
  const fields = {
    country: 'fr',
    language: 'fr',
    timeZone: 'Europe/Paris',
    contactPhone: '06 39 98 12 34',
  };
  const { owner, propertyId } = await startWithHome(fields);
  const edit = (more) =>
    owner.put(`/api/property/${propertyId}`, {
      name: 'Mas',
      propertyType: 'Gîte',
      location: 'Arles',
      ...more,
    });
  expect(await edit({ contactPhone: '12' })).toMatchObject(refusal(400, 'INVALID_PHONE'));
  expect((await edit()).body).toMatchObject({
    ...fields,
    name: 'Mas',
    country: 'FR',
    contactPhone: '+33639981234',
    faqCount: 3,
    activeCodeCount: 1,
  });
});

test('a deleted property leaves no FAQ or guest behind', async () => {
  const { owner, propertyId, qr, guest, db } = await startWithHome();
  const visitor = await guest(qr);
  await owner.delete(`/api/property/${propertyId}`, '', { 'content-type': 'application/json' });
  expect((await visitor.get('/ai/start')).status).toBe(401);
  expect(await db.selectFrom('faqs').selectAll().execute()).toEqual([]);
});
