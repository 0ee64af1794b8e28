import sharp from 'sharp';
import { expect, test } from 'vitest';
import { FAQS } from '../../../test/actors.ts';
import { contentsOf, startLetting } from '../../../test/letting.ts';
import { readOutbox } from '../../../test/outbox.ts';
import { blankImage, photoForm } from '../../../test/photos.ts';
import { refusal, travelTo } from '../../../test/start-app.ts';
import { startSynced } from '../../../test/synced-home.ts';

const DURING = '2027-03-11T12:00:00Z';
const PUBLIC_FAQS = FAQS.filter(({ visibility }) => visibility === 'public');

/** A phone that has scanned the wall, written something, and then entered the PIN. */
async function joinByPin(w, stay, earlier) {
  const own = await w.guest(w.qr);
  if (earlier) await own.ask(earlier, { askHost: true });
  await w.succeed(own.post('/ai/unlock', { pin: stay.pin }));
  return { ...(await w.inThread(own)), own };
}

const sendPhoto = async (guest, bytes, headers) =>
  guest.post(
    `/ai/conversation/photos?threadId=${guest.thread_id}`,
    await photoForm(bytes),
    headers,
  );

test("a stay's phones share one conversation, and what one wrote before it joined stays its own", async () => {
  const w = await startLetting({ faqs: PUBLIC_FAQS });
  const stay = await w.book();
  travelTo(DURING);
  const byLink = await w.guest(stay);
  await byLink.ask('Where can we park?');
  const byPin = await joinByPin(w, stay, 'Can you hide a birthday cake for Mara?');
  expect(byPin.thread_id).toBe(byLink.thread_id);
  await byPin.ask('What is the door code?');
  await w.succeed(
    w.owner.post(`/api/inbox/${byPin.own.thread_id}/reply`, {
      message: 'The cake is in the shed.',
    }),
  );

  const shared = [
    'Where can we park?',
    PUBLIC_FAQS[0].answer,
    'What is the door code?',
    'The door code is: 4821',
  ];
  expect(await contentsOf(byLink)).toEqual(shared);
  expect(await contentsOf(byPin)).toEqual([
    ...shared.slice(0, 2),
    'Can you hide a birthday cake for Mara?',
    expect.stringContaining('alerted your host'),
    ...shared.slice(2),
    'The cake is in the shed.',
  ]);
  const ofOther = `/ai/conversation/history?threadId=${byPin.own.thread_id}`;
  expect(await byLink.get(ofOther)).toMatchObject(refusal(404, 'NOT_FOUND'));
  const ofStay = `/ai/conversation/history?threadId=${byLink.thread_id}`;
  const next = await w.guest(await w.book({}, '2027-03-14', '2027-03-16'));
  for (const outsider of [next, await w.guest(w.qr)])
    expect((await outsider.get(ofStay)).status).toBe(404);

  await w.succeed(byPin.post('/ai/conversation/erase', { thread_id: byPin.thread_id }));
  expect((await w.owner.get('/api/inbox')).body.threads).toEqual([]);
  expect(await contentsOf(await w.inThread(byLink))).toEqual([]);
});

test('two stays that are merged keep what each had said, and are welcomed once', async () => {
  const w = await startSynced('vrbo', [['one', '2027-03-11', '2027-03-15', 'Reserved - Mara']]);
  await w.connect('airbnb', [['two', '2027-03-11', '2027-03-15', 'Reserved']]);
  const [kept, other] = await w.stays();
  await w.succeed(w.owner.put(`/api/stays/${other._id}`, { guestEmail: 'mara@example.com' }));
  await w.jobs.drain();
  const phones = [];
  for (const [at, { url }] of [kept, other].entries()) {
    phones.push(await w.guest({ shortId: url.split('/').at(-1) }));
    await phones[at].ask(`Hello from phone ${at}`);
  }
  await w.succeed(w.owner.post(`/api/stays/${kept._id}/merge`, { otherId: other._id }));
  await w.jobs.drain();

  for (const phone of phones)
    expect(await contentsOf(await w.inThread(phone))).toEqual(
      expect.arrayContaining(['Hello from phone 0', 'Hello from phone 1']),
    );
  expect(await readOutbox(w.settings.DATA_DIR, 'mara@example.com')).toHaveLength(1);
});

test('for 14 days after check-out the conversation stays open, with public knowledge alone', async () => {
  const w = await startLetting({ faqs: FAQS });
  const stay = await w.book();
  travelTo(DURING);
  const phones = [await w.guest(stay), await joinByPin(w, stay)];
  for (const { question } of FAQS) await phones[0].ask(question);

  travelTo('2027-03-28T09:59:00Z');
  for (const phone of [...phones, await w.guest(stay)]) {
    const heard = [
      await phone.history(),
      await phone.get(`/ai/guide?threadId=${phone.thread_id}`),
      await w.homeOf(phone),
    ];
    for (const { question } of FAQS) heard.push(await phone.ask(question));
    expect(JSON.stringify(heard)).toContain('gravel');
    expect(JSON.stringify(heard)).not.toMatch(/low-tide|\b4821\b/);
  }
  const [byLink, byPin] = phones;
  expect(await byLink.ask('We left a red scarf behind', { askHost: true })).toMatchObject({
    escalated: true,
  });
  expect((await sendPhoto(byLink)).status).toBe(200);
  const next = await w.book({}, '2027-03-27', '2027-03-30');
  expect(await byLink.post('/ai/unlock', { pin: next.pin })).toMatchObject(
    refusal(403, 'FORBIDDEN'),
  );

  travelTo('2027-03-28T10:01:00Z');
  expect((await byLink.get('/ai/open')).status).toBe(401);
  expect(await w.anonymous.get(`/api/auth/guest-token/${stay.shortId}`)).toMatchObject({
    status: 410,
    body: { error: 'ACCESS_EXPIRED', isStayOver: true },
  });
  // The wall's code is still good for what it always gave.
  expect(await w.succeed(byPin.get('/ai/open'))).toMatchObject({
    thread_id: byPin.own.thread_id,
    clearance: 'guest',
  });
});

test('a photo fetches the host, loses its metadata, and is as private as its thread', async () => {
  const w = await startLetting();
  const stay = await w.book();
  travelTo(DURING);
  const [sender, partner, other] = [await w.guest(stay), await w.guest(stay), await w.guest(w.qr)];
  const located = await blankImage(3000, 2000)
    .withExif({ IFD0: { Artist: 'Mara' }, IFD3: { GPSLatitudeRef: 'N' } })
    .jpeg()
    .toBuffer();
  const once = { 'idempotency-key': 'tap' };
  const { _id } = await w.succeed(sendPhoto(sender, located, once));
  expect((await sendPhoto(sender, located, once)).body).toEqual({ _id });

  const path = `/ai/conversation/photos/${_id}`;
  const { width, exif } = await sharp((await partner.get(path)).body).metadata();
  expect([width, exif]).toEqual([1600, undefined]);
  expect((await other.get(path)).status).toBe(404);
  expect((await w.owner.get(`/api/inbox/${sender.thread_id}`)).body).toMatchObject({
    state: 'waiting',
    messages: [{ type: 'user', guestPhotoId: _id }, { alert: 'routine' }],
  });

  expect(await sendPhoto(sender, Buffer.from('<svg/>'))).toMatchObject(
    refusal(400, 'INVALID_IMAGE'),
  );
  const visitor = await w.guest(
    await w.code(w.owner, w.propertyId, { type: 'embed', origins: ['https://a.example'] }),
  );
  expect(await sendPhoto(visitor)).toMatchObject(refusal(403, 'FORBIDDEN'));
  for (let sent = 1; sent < 30; sent++) await w.succeed(sendPhoto(partner));
  expect(await sendPhoto(sender)).toMatchObject(refusal(400, 'TOO_MANY'));

  await w.succeed(w.owner.delete(`/api/inbox/${sender.thread_id}`));
  expect(await w.db.selectFrom('messagePhotos').select('id').execute()).toEqual([]);
});
