import { expect, onTestFinished, test } from 'vitest';
import { fileForm } from '../../../test/actors.ts';
import { caseFile } from '../../../test/cases.ts';
import { ics, startFeed } from '../../../test/feeds.ts';
import { startWithHome } from '../../../test/start-app.ts';

async function start() {
  const w = await startWithHome({}, { OUTBOUND_ALLOW: '127.0.0.1' });
  const preview = (sheet, caller = w.owner) =>
    w.succeed(caller.post('/api/property/import/preview', fileForm(sheet, 'homes.csv')));
  async function save({ properties }) {
    const { propertyIds } = await w.succeed(w.owner.post('/api/property/import', { properties }));
    await w.jobs.drain();
    return propertyIds;
  }
  const get = (path) => w.succeed(w.owner.get(path));
  return { ...w, preview, save, get };
}

test('a corrected sheet updates its homes, says how, and erases nothing with a blank cell', async () => {
  const w = await start();
  const feed = await startFeed(
    onTestFinished,
    ics('vrbo', [['a', '2100-01-01', '2100-01-04', 'Reserved']]),
  );
  const header = 'Name,Type,Address,Time zone,Door code,Parking,Phone,Calendar';
  const first = await w.preview(`${header}
Café Loft,Flat,1 Quay,Europe/Paris,0042,"Garage, code 7788",+33612345678,
Barn,Barn,2 Lane,Europe/Paris,,,,${feed.url}`);
  expect(first.warnings).toEqual([expect.stringContaining('Garage, code 7788')]);
  const ids = await w.save(first);
  expect(await w.save(first)).toEqual(ids);

  const second = await w.preview(
    `${header}\ncafe loft,,,,9911,-,,\nOld Barn,,2 Lane,,,,,${feed.url}\nHut,,,UTC,,,,`,
  );
  expect(second.properties.map(({ _id, changes }) => [_id, changes])).toEqual([
    [
      ids[0],
      [
        { field: 'name', from: 'Café Loft', to: 'cafe loft' },
        { field: 'doorCode', from: '0042', to: '9911' },
      ],
    ],
    [ids[1], [{ field: 'name', from: 'Barn', to: 'Old Barn' }]],
    [undefined, []],
  ]);
  await w.save(second);
  expect((await w.get('/api/property/user/current')).owned).toHaveLength(4);
  expect(await w.get('/api/stays?from=2100-01-01&to=2100-02-01')).toHaveLength(1);
  expect(await w.get(`/api/property/${ids[0]}`)).toMatchObject({
    propertyType: 'Flat',
    location: '1 Quay',
    timeZone: 'Europe/Paris',
    contactPhone: '+33612345678',
  });
  expect((await w.get(`/api/essentials/${ids[0]}`)).facts).toMatchObject({
    doorCode: { value: '9911' },
    parking: { value: 'Garage, code 7788', visibility: 'stay' },
  });
});

test('homes of one name are told apart by their address, or else left alone', async () => {
  const w = await start();
  const ids = await w.save(
    await w.preview('Name,Address,Time zone\nStudio,1 Quay,UTC\nStudio,2 Lane,UTC'),
  );
  const { properties } = await w.preview('Name,Address\nStudio,2a Lane\nStudio,1 Quay');
  expect(properties.map(({ _id }) => _id)).toEqual(ids.toReversed());
  expect(await w.preview('Name,Door code\nStudio,1234')).toEqual({
    properties: [],
    warnings: [expect.stringContaining('several properties')],
  });
});

test("a manager's sheet neither changes nor doubles the owner's home", async () => {
  const w = await start();
  const manager = await w.host('manager');
  await w.appoint(w.owner, manager, w.propertyId);
  expect((await w.preview('Name,Type\nTest Cottage,Hut', manager)).properties).toEqual([]);
  const properties = [{ _id: w.propertyId, name: 'Mine', propertyType: 'Hut', location: 'Here' }];
  expect((await manager.post('/api/property/import', { properties })).status).toBe(403);
});

test('a time zone comes from the country where it can, and is otherwise asked for', async () => {
  const w = await start();
  const { properties, warnings } = await w.preview(`Name;Country;Time zone;Address
Maui;US;PST;
Lyon;France;CET;
Ronda;Spain;;
Adeje;ES;;38670 Adeje, Tenerife
Oslo;NO;n/a;
Nowhere;;;`);
  const zones = [
    undefined,
    'Europe/Paris',
    'Europe/Madrid',
    'Atlantic/Canary',
    'Europe/Oslo',
    undefined,
  ];
  expect(properties.map(({ timeZone }) => timeZone)).toEqual(zones);
  for (const [at, { name }] of properties.entries())
    expect(warnings).toContainEqual(expect.stringMatching(`${name}.*${zones[at] ?? 'Choose'}`));
});

test('a cell with no value is no door code, and an odd cell costs no home', async () => {
  const w = await start();
  const codesOf = async (sheet) =>
    (await w.preview(sheet)).properties.map(({ facts }) => facts.doorCode);
  expect(await codesOf(caseFile('no-value-cells.csv'))).toEqual([undefined, undefined]);
  const cells = ['None', '#N/A', '?', 'ask the host', '1'.repeat(200), 'HERON'];
  expect(
    await codesOf(`Name,Door code\n${cells.map((cell, at) => `Home ${at},${cell}`).join('\n')}`),
  ).toEqual([...Array(5).fill(undefined), 'HERON']);

  const { properties, warnings } = await w.preview(`${caseFile('phones.csv')}Hut,UK,12 (ask Sam)`);
  expect(properties.map(({ contactPhone }) => contactPhone)).toEqual([
    '+525555500142',
    '+447700900123',
    '+447700900789',
    undefined,
  ]);
  expect(warnings.filter((warning) => /phone/.test(warning))).toHaveLength(2);
});

test('a second import warns of lost zeros and of a new name, and invents no phone number', async () => {
  const w = await start();
  await w.save(await w.preview('Name,Door code,Time zone\nLoft,0099,UTC'));
  expect(
    await w.preview(
      'Name,Door code,Address,Phone,Time zone\nLoft,99,,,\nNew,,1 Test Lane,611 222 333,UTC',
    ),
  ).toMatchObject({
    properties: [
      { changes: [] },
      expect.not.objectContaining({ contactPhone: expect.any(String) }),
    ],
    warnings: ['0099', '611 222 333', 'Test Cottage'].map((text) => expect.stringContaining(text)),
  });
});

test('a sheet sets amenities and rules, shows what changes, and erases nothing with a blank', async () => {
  const w = await startWithHome({ timeZone: 'UTC' });
  await w.essentials(
    w.owner,
    w.propertyId,
    {},
    { details: { iron: { value: 'yes' }, pets: { value: 'no' } } },
  );
  const sheet = 'Name,Iron,Pets,Amenities,Sauna\nTest Cottage,,yes: dogs only,"Sauna, kettle",no';
  const { properties } = await w.succeed(
    w.owner.post('/api/property/import/preview', fileForm(sheet, 'a.csv')),
  );
  expect(properties[0].changes).toContainEqual({
    field: 'pets',
    from: 'Pets are not allowed.',
    to: 'Pets are allowed. dogs only',
  });
  await w.succeed(w.owner.post('/api/property/import', { properties }));
  expect((await w.succeed(w.owner.get(`/api/essentials/${w.propertyId}`))).details).toEqual({
    iron: { value: 'yes' },
    kettle: { value: 'yes' },
    sauna: { value: 'no' },
    pets: { value: 'yes', note: { text: 'dogs only', visibility: 'guest' } },
  });
});
