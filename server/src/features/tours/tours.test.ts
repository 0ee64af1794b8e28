import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { models } from '../../../test/models.ts';
import { blankImage, photoForm } from '../../../test/photos.ts';
import { refusal, startWithHome } from '../../../test/start-app.ts';

const TOURS = [
  {
    name: 'Sunset sailing',
    description: 'Two hours on a catamaran, with a glass of cava.',
    price: { amount: 60 },
  },
  { name: 'Winery visit', description: 'Taste five wines in the cellar.', price: { amount: 35 } },
  {
    name: 'Chocolate workshop',
    description: 'Indoors, and made for families with children.',
    price: { amount: 15 },
  },
];

async function start(overrides) {
  const world = await startWithHome({}, overrides);
  const { owner, propertyId, succeed } = world;
  const add = (tour, user = owner) =>
    user.post('/api/tours/services', { propertyIds: [propertyId], ...tour });
  const ids = [];
  for (const tour of TOURS) ids.push((await succeed(add(tour)))._id);
  const visitor = await world.guest(world.qr);
  const names = async (query = '') =>
    (await visitor.get(`/api/tours/services?${query}`)).body.data.map(({ name }) => name);
  const upload = async (bytes) => owner.post('/api/tours/photos', await photoForm(bytes));
  return { ...world, visitor, ids, add, names, upload };
}

test("guests see their own property's tours, paged and filtered", async () => {
  const { owner, home, add, names, visitor } = await start();
  const elsewhere = (await add({ name: 'Elsewhere', propertyIds: [await home(owner)] })).body;
  expect(await names('source=&minPrice=&search=')).toEqual(TOURS.map(({ name }) => name));
  expect(await names('limit=2&page=2')).toEqual(['Chocolate workshop']);
  expect(await names('minPrice=20&maxPrice=40')).toEqual(['Winery visit']);
  expect(await names('search=catamaran')).toEqual(['Sunset sailing']);
  expect(await names('search=zeppelin')).toEqual([]);
  expect((await visitor.get(`/api/tours/services/${elsewhere._id}`)).status).toBe(404);
  expect((await add({ name: 'Trap', bookingUrl: 'javascript:alert(1)' })).body.message).toMatch(
    /bookingUrl/,
  );
});

describe.for(['off', models?.embedder])('with the model %s', (EMBEDDING_MODEL) => {
  test.skipIf(!EMBEDDING_MODEL)('the fitting tours come first', { timeout: 90_000 }, async () => {
    const { services, visitor, names } = await start({ EMBEDDING_MODEL });
    await services.models.ready;
    const question = 'Anything to do with kids when it rains?';
    const { outcome, tour_keywords } = await visitor.ask(question);
    expect(outcome).toBe('tour');
    expect((await names(`search=${tour_keywords.join(' ')}`))[0]).toBe('Chocolate workshop');
    expect((await names(`about=${question}`))[0]).toBe('Chocolate workshop');
    expect((await names('about=Was können wir mit Kindern unternehmen?'))[0]).toBe(
      'Chocolate workshop',
    );
    expect((await visitor.ask('What tours are available?')).tour_keywords).toEqual([]);
  });
});

test("a manager edits one property's tours, and not what several share", async () => {
  const { owner, propertyId, host, home, appoint, add } = await start();
  const [manager, second] = [await host('manager'), await home(owner)];
  for (const id of [propertyId, second]) await appoint(owner, manager, id);
  const both = { name: 'Shared', propertyIds: [propertyId, second] };
  expect(await add(both, manager)).toMatchObject(refusal(403, 'FORBIDDEN'));
  const shared = (await add(both)).body._id;
  expect(await manager.delete(`/api/tours/services/${shared}`)).toMatchObject(
    refusal(403, 'FORBIDDEN'),
  );
  const single = (await add({ name: 'Single' }, manager)).body._id;
  expect(
    await manager.put(`/api/tours/services/${single}`, {
      name: 'Mine',
      propertyIds: [await home(manager)],
    }),
  ).toMatchObject(refusal(403, 'FORBIDDEN'));
});

test('each guest counts once, previews not at all, and Book Now without a link asks the host', async () => {
  const { owner, propertyId, visitor, ids, add } = await start();
  const linked = (await add({ name: 'Linked', bookingUrl: 'https://tours.example/book' })).body._id;
  const act = (who, tourId, action, note) =>
    who.post('/api/tours/interest', { tourId, action, note });
  for (const who of [visitor, visitor, owner]) await act(who, ids[0], 'view');
  for (const note of [undefined, 'Friday, two of us', undefined])
    await act(visitor, ids[0], 'book', note);
  await act(visitor, linked, 'book');
  await act(owner, ids[1], 'book');
  expect((await owner.get(`/api/tours/overview/${propertyId}`)).body).toMatchObject({
    interest: [
      { name: 'Sunset sailing', views: 1, clicks: 1 },
      { name: 'Linked', views: 0, clicks: 1 },
    ],
    requests: [{ title: 'Sunset sailing', note: 'Friday, two of us' }],
  });
});

describe('a photo', () => {
  test('is turned upright, resized and stripped of its location', async () => {
    const { anonymous, upload } = await start();
    const taken = await blankImage(4000, 2000)
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD3: { GPSLatitude: '51/1 30/1 0/1' } })
      .jpeg()
      .toBuffer();
    expect((await sharp(taken).metadata()).exif).toBeDefined();
    const { pathname } = new URL((await upload(taken)).body.url);
    const stored = async (query) => sharp((await anonymous.get(pathname + query)).body).metadata();
    expect(await stored('')).toMatchObject({ format: 'webp', width: 800, height: 1600 });
    expect((await stored('')).exif).toBeUndefined();
    expect((await stored('?size=thumbnail')).height).toBe(480);
  });

  test('is refused with the reason', async () => {
    const { owner, upload } = await start();
    const jpeg = await blankImage(900, 900).jpeg().toBuffer();
    for (const [pending, status, reason] of [
      [
        upload('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
        400,
        /not a JPEG, PNG or WebP/,
      ],
      [upload(await blankImage().gif().toBuffer()), 400, /not a JPEG, PNG or WebP/],
      [upload(''), 400, /not a JPEG/],
      [upload(jpeg.subarray(0, jpeg.length / 2)), 400, /damaged/],
      [upload(Buffer.concat([jpeg, Buffer.alloc(15 * 1024 * 1024)])), 413, /15 MB/],
      [owner.post('/api/tours/photos', { file: 'x' }), 400, /multipart/],
    ]) {
      expect(await pending).toMatchObject({
        status,
        body: { message: expect.stringMatching(reason) },
      });
    }
  });

  test("belongs to one tour, cannot be taken by another host, and goes with the tour's last property", async () => {
    const { owner, propertyId, anonymous, host, home, add, upload } = await start();
    const photo = (await upload()).body;
    const stranger = await host('stranger');
    expect(
      (
        await add(
          { name: 'Theft', propertyIds: [await home(stranger)], photoIds: [photo._id] },
          stranger,
        )
      ).status,
    ).toBe(404);
    expect((await add({ name: 'Pictured', photoIds: [photo._id] })).body.images.main).toBe(
      photo.url,
    );
    await owner.delete(`/api/property/${propertyId}`);
    expect((await anonymous.get(new URL(photo.url).pathname)).status).toBe(404);
  });
});
