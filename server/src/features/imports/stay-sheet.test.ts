import { expect, test } from 'vitest';
import { fileForm } from '../../../test/actors.ts';
import { reservation } from '../../../test/feeds.ts';
import { refusal } from '../../../test/start-app.ts';
import { startSynced } from '../../../test/synced-home.ts';
import { addDays } from '../../domain/properties/local-time.ts';

const MARA = ['a', '2027-04-01', '2027-04-05', 'Reserved', reservation('HMABCD1234')];

/** Test Cottage, in France, on 10 March 2027. */
async function start(events = [MARA], platform = 'airbnb') {
  const w = await startSynced(platform, events, { timeZone: 'Europe/Paris', country: 'FR' });
  const upload = (sheet, query = '', caller = w.owner) =>
    caller.post(`/api/stays/import/preview${query}`, fileForm(sheet, 'stays.csv'));
  const send = (stays, caller = w.owner) => caller.post('/api/stays/import', { stays });
  return {
    ...w,
    upload,
    send,
    preview: (...args) => w.succeed(upload(...args)),
    save: ({ stays }) => w.succeed(send(stays)),
    add: (...args) => w.stay(w.owner, w.propertyId, ...args),
  };
}

test('a sheet fills in a synced stay and adds another, once however often it is sent', async () => {
  const w = await start();
  const sheet = `Listing,Guest,Check-in,Check-out,E-mail,Phone,Language,Booking code,Door code
Sunny flat by the sea,Mara Quill,2027-04-01,2027-04-06,mara@example.com,06 12 34 56 78,French,hmabcd1234,
test cottage,Tom Reed,2027-04-05 17:00,2027-04-09,tom@example.com,12,,DIRECT-0001,0042`;
  const first = await w.preview(sheet);
  expect(first.warnings).toEqual([
    'Row 2 has other dates than the calendar, so the stay keeps the calendar’s: 2027-04-01 to 2027-04-05.',
    expect.stringContaining('Row 3: the phone number “12” was left out'),
  ]);
  expect(first.stays[0]).toMatchObject({
    _id: w.before[0]._id,
    propertyName: 'Test Cottage',
    changes: [
      { field: 'guestName', from: '', to: 'Mara Quill' },
      { field: 'guestEmail', from: '', to: 'mara@example.com' },
      { field: 'guestPhone', from: '', to: '+33612345678' },
      { field: 'language', from: '', to: 'fr' },
    ],
  });
  expect(await w.stays()).toEqual(w.before);

  expect(await w.save(first)).toEqual({ added: 1, updated: 1 });
  const saved = await w.stays();
  expect(saved).toMatchObject([
    { checkOut: '2027-04-05', guestPhone: '+33612345678', language: 'fr', bookingCode: '' },
    { guestEmail: 'tom@example.com', doorCode: '0042', closesAt: '2027-04-09T09:00:00.000Z' },
  ]);
  expect(saved[1].checkInTime).toBe('17:00');
  expect(await w.save(first)).toEqual({ added: 0, updated: 2 });
  const second = await w.preview(sheet.replace('0042', '42'));
  expect(second.stays.map(({ _id, changes }) => [_id, changes])).toEqual(
    saved.map(({ _id }) => [_id, []]),
  );
  await w.save(second);
  expect(await w.stays()).toEqual(saved);
});

test('a blank value erases nothing, and a booking code is enough to find a stay', async () => {
  const w = await start();
  const { stays, warnings } = await w.preview(
    'Booking code,E-mail,Language\nHMABCD1234,mara@example.com,de\nHMZZZZ9999,tom@example.com,',
  );
  expect(warnings).toEqual([expect.stringMatching(/^Row 3 .* no current or coming stay/)]);
  await w.save({ stays });
  await w.save({ stays: [{ ...stays[0], guestEmail: '', language: null }] });
  expect(await w.stays()).toMatchObject([{ guestEmail: 'mara@example.com', language: 'de' }]);
});

test('each row that cannot be imported is named with its cause, and the rest are accepted', async () => {
  const w = await start();
  await w.add('2027-05-01', '2027-05-04', { guestName: 'Ana Sol' });
  await w.add('2027-05-10', '2027-05-12', { guestName: 'Ben Oak' });
  await w.home(w.owner, { name: 'Barn' });
  for (const location of ['1 Quay', '2 Lane'])
    await w.home(w.owner, { name: 'Studio', location, timeZone: 'UTC' });
  const proposal = await w.preview(`Property,Guest,Check-in,Check-out,Booking code
Hut,,2027-06-01,2027-06-03,
Studio,,2027-06-01,2027-06-03,
,,2027-06-01,2027-06-03,
Barn,,2027-06-01,2027-06-03,
Test Cottage,,2027-04-01,2027-04-05,HMOTHER999
Test Cottage,Ana Ruiz,2027-05-01,2027-05-04,
Test Cottage,,2027-05-03,2027-05-06,
Test Cottage,"Oak, B.",2027-05-10,2027-05-12,
Test Cottage,Eva Lind,2027-06-01,2027-06-03,
Test Cottage,Eva Lind,2027-06-01,2027-06-03,
Test Cottage,,2027-06-02,2027-06-04,
Test Cottage,,2027-07-02,2027-07-01,
Test Cottage,,2027-03-01,2027-03-09,`);
  expect(proposal.warnings).toEqual(
    [
      /^Row 2 .* none of your properties is called “Hut”/,
      /^Row 3 .* “Studio” fits several/,
      /^Row 4 .* names no property/,
      /^Row 5 .* “Barn” has no time zone/,
      /^Row 6 .* 2027-04-01 to 2027-04-05 may be another guest’s/,
      /^Row 7 .* 2027-05-01 to 2027-05-04 may be another guest’s/,
      /^Row 8 .* overlaps the stay from 2027-05-01 to 2027-05-04/,
      /^Row 11 .* row 10 is about the same stay/,
      /^Row 12 .* overlaps the stay in row 10/,
      /^Row 13 .* must be 1 to 365 nights/,
      /^Row 14 .* already over/,
    ].map((text) => expect.stringMatching(text)),
  );
  expect(await w.save(proposal)).toEqual({ added: 1, updated: 1 });
});

test('a stay that moves makes room for an earlier row, and an old code moves nothing', async () => {
  const w = await start();
  const past = await w.add('2027-01-01', '2027-01-04', { bookingCode: 'REGULAR-01' });
  const moved = await w.add('2027-05-01', '2027-05-04', { bookingCode: 'DIRECT-0001' });
  const proposal = await w.preview(`Check-in,Check-out,Booking code,E-mail
2027-05-01,2027-05-04,,new@example.com
2027-05-08,2027-05-11,direct 0001,
2027-08-01,2027-08-04,REGULAR-01,`);
  expect(await w.save(proposal)).toEqual({ added: 2, updated: 1 });
  expect(await w.save(proposal)).toEqual({ added: 0, updated: 3 });
  expect(await w.stays()).toMatchObject([
    { _id: past._id, checkIn: '2027-01-01' },
    { reference: 'HMABCD1234' },
    { checkIn: '2027-05-01', guestEmail: 'new@example.com' },
    { _id: moved._id, checkIn: '2027-05-08', guestEmail: '' },
    { checkIn: '2027-08-01' },
  ]);
});

test('a sheet confirms no stay, and says when it brings back a cancelled one', async () => {
  const w = await start([['a', '2027-04-01', '2027-04-05', 'CLOSED - Not available']], 'booking');
  const { _id } = await w.add('2027-05-01', '2027-05-04', { bookingCode: '4000000002' });
  await w.succeed(w.owner.put(`/api/stays/${_id}`, { status: 'cancelled' }));
  const proposal = await w.preview(
    'Book number,Check-in,Check-out\n4000000001,2027-04-01,2027-04-05\n4000000002,2027-05-01,2027-05-04',
  );
  expect(proposal.warnings).toEqual([
    expect.stringMatching(/^Row 2 .* still to confirm/),
    expect.stringMatching(/^Row 3 .* was cancelled/),
  ]);
  expect(await w.save(proposal)).toEqual({ added: 1, updated: 1 });
  expect((await w.stays())[0]).toMatchObject({ status: 'unconfirmed', bookingCode: '4000000001' });
});

test('one stay that fails is named, and none is saved', async () => {
  const w = await start();
  const { propertyId } = w;
  const good = { propertyId, checkIn: '2027-06-01', checkOut: '2027-06-03' };
  const tom = { propertyId, guestName: 'Tom', checkIn: '2027-04-04', checkOut: '2027-04-08' };
  expect((await w.send([good, tom])).body).toMatchObject({
    error: 'STAY_OVERLAPS',
    message:
      'Tom (2027-04-04 to 2027-04-08): This overlaps the stay from 2027-04-01 to 2027-04-05.',
  });
  const rival = { ...tom, checkIn: MARA[1], checkOut: MARA[2], bookingCode: 'HMOTHER999' };
  expect((await w.send([good, rival])).body.error).toBe('STAY_OVERLAPS');
  expect(await w.send([good, good])).toMatchObject(refusal(400, 'INVALID_INPUT'));
  expect(await w.stays()).toEqual(w.before);
});

test('a manager imports, and a stranger learns and changes nothing', async () => {
  const w = await start();
  const [manager, stranger] = [await w.host('manager'), await w.host('stranger')];
  await w.appoint(w.owner, manager, w.propertyId);
  await w.home(manager, { name: 'Own flat', timeZone: 'UTC' });
  const ownId = await w.home(stranger, { name: 'Elsewhere', timeZone: 'UTC' });
  const chosen = `?propertyId=${w.propertyId}`;
  const sheet = 'Check-in,Check-out\n2027-06-01,2027-06-03';
  expect((await w.preview(sheet, '?language=de', manager)).warnings).toEqual([
    expect.stringContaining('Zeile 2 wurde übersprungen, weil sie keine Unterkunft nennt'),
  ]);
  const { stays } = await w.preview(sheet, chosen, manager);

  const notFound = refusal(404, 'NOT_FOUND');
  expect(await w.upload(sheet, chosen, stranger)).toMatchObject(notFound);
  expect(await w.send(stays, stranger)).toMatchObject(notFound);
  const borrowed = { ...stays[0], propertyId: ownId, _id: w.before[0]._id };
  expect(await w.send([borrowed], stranger)).toMatchObject(notFound);
  const byCode = 'Property,Booking code\nTest Cottage,HMABCD1234';
  expect((await w.preview(byCode, '', stranger)).stays).toEqual([]);
  expect(await w.stays()).toEqual(w.before);

  expect((await w.send(stays, manager)).body).toEqual({ added: 1, updated: 0 });
});

test('two imports at once add a stay once', async () => {
  const w = await start();
  const proposal = await w.preview('Check-in,Check-out\n2027-06-01,2027-06-03');
  const results = await Promise.all([w.save(proposal), w.save(proposal)]);
  expect(results.map(({ added }) => added).sort()).toEqual([0, 1]);
});

test('a full sheet for one home is imported', async () => {
  const w = await start([]);
  const rows = Array.from({ length: 1000 }, (_, at) =>
    [addDays('2027-04-01', at), addDays('2027-04-02', at), `DIRECT-${1000 + at}`, 5000 + at].join(),
  );
  const header = 'Check-in,Check-out,Booking code,Door code';
  const proposal = await w.preview([header, ...rows].join('\n'));
  expect(await w.save(proposal)).toEqual({ added: 1000, updated: 0 });
  expect((await w.stays())[1]).toMatchObject({
    doorCode: '5001',
    closesAt: '2027-04-03T09:00:00.000Z',
  });
});
