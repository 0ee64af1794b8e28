import { expect, test } from 'vitest';
import { startLetting } from '../../../test/letting.ts';
import { refusal } from '../../../test/start-app.ts';

test('a home says who is there, who comes next, and what it lacks', async () => {
  const w = await startLetting();
  await w.book();
  await w.book({ guestName: 'Jon' }, '2027-03-14', '2027-03-16');
  async function at(time) {
    await w.live(time);
    const [{ current, next }] = await w.succeed(w.owner.get('/api/homes'));
    return [current?.guestName, next?.guestName];
  }
  expect(await at('03-10T14:59')).toEqual([undefined, 'Mara']);
  expect(await at('03-10T15:00')).toEqual(['Mara', 'Jon']);
  expect(await at('03-14T12:00')).toEqual([undefined, 'Jon']);
  expect((await w.owner.get('/api/homes')).body[0].missing).toEqual(['address', 'faqs', 'photo']);
});

test('the table saves all homes or none, and refuses to overwrite a second editor', async () => {
  const w = await startLetting();
  const other = await w.home(w.owner, { name: 'Other' });
  const change = (was) =>
    w.owner.post('/api/essentials/facts', {
      changes: [
        { propertyId: w.propertyId, facts: { checkIn: '14:00', wifiPassword: '' } },
        { propertyId: other, facts: { parking: 'In the yard' }, was: { parking: was } },
      ],
    });
  const table = async () => (await w.owner.get('/api/essentials')).body.map(({ facts }) => facts);
  await w.essentials(w.owner, other, { parking: 'On the street' });
  const before = await table();
  expect(await change('')).toMatchObject(refusal(412, 'STALE_VERSION'));
  expect(await table()).toEqual(before);

  await w.succeed(change('On the street'));
  expect(await table()).toEqual([
    { parking: 'In the yard' },
    { checkIn: '14:00', checkOut: '11:00', doorCode: '4821' },
  ]);
});

test('every list of homes is sorted as people sort', async () => {
  const w = await startLetting({ name: 'Villa' });
  const ids = [w.propertyId];
  for (const name of ['Flat 10', 'Ático', 'Flat 2', 'barn'])
    ids.push(await w.home(w.owner, { name, timeZone: 'UTC' }));
  for (const id of ids) await w.stay(w.owner, id, '2027-02-27', '2027-03-01');
  const sorted = ['Ático', 'barn', 'Flat 2', 'Flat 10', 'Villa'];
  for (const path of ['/api/stays?from=2027-03-01&to=2027-03-01', '/api/turnovers'])
    expect(
      (await w.owner.get(path)).body.map(({ property }) => property.name),
      path,
    ).toEqual(sorted);
  const { properties } = await w.succeed(
    w.owner.post('/api/invitation/email', { email: 'new@example.com', propertyIds: ids }),
  );
  expect(properties.map(({ name }) => name)).toEqual(sorted);
});
