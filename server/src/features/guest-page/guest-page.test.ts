import sharp from 'sharp';
import { expect, test } from 'vitest';
import { startLetting } from '../../../test/letting.ts';
import { photoForm } from '../../../test/photos.ts';
import { refusal } from '../../../test/start-app.ts';

test("a guest's home has its photo, and the owner's logo and colour, also as the icon to install", async () => {
  const w = await startLetting();
  const guest = await w.guest(w.qr);
  const path = `/api/guest-page/${w.propertyId}/photo`;
  const icon = async () => (await w.anonymous.get(`/guest-chat/${w.qr.shortId}/icon.png`)).body;
  expect(await w.homeOf(guest)).toMatchObject({
    photoUrl: null,
    logoUrl: null,
    color: null,
    stay: null,
  });
  const ours = await icon();

  await w.succeed(w.owner.post(path, await photoForm()));
  await w.succeed(w.owner.post('/api/brand/logo', await photoForm()));
  await w.succeed(w.owner.put('/api/brand', { color: '#1f6f6b' }));
  const { photoUrl, logoUrl, color } = await w.homeOf(guest);
  expect(color).toBe('#1f6f6b');
  for (const url of [photoUrl, logoUrl])
    expect((await w.anonymous.get(url)).headers['cache-control']).toContain('immutable');
  expect(await icon()).not.toEqual(ours);
  expect(await sharp(await icon()).metadata()).toMatchObject({
    format: 'png',
    width: 512,
    height: 512,
  });
  expect(
    (await w.anonymous.get(`/guest-chat/${w.qr.shortId}/manifest.webmanifest`)).body,
  ).toMatchObject({ name: 'Test Cottage', start_url: `/guest-chat/${w.qr.shortId}` });

  await w.succeed(w.owner.post(path, await photoForm()));
  expect((await w.anonymous.get(photoUrl)).status).toBe(404);
  expect(await w.owner.put('/api/brand', { color: 'red;' })).toMatchObject(
    refusal(400, 'INVALID_INPUT'),
  );
  expect(
    await w.owner.put(`/api/guest-page/${w.propertyId}`, { reviewUrl: 'javascript:alert(1)' }),
  ).toMatchObject(refusal(400, 'INVALID_INPUT'));
});

test('a moved FAQ stays where it was put through an edit, a restore and a copy', async () => {
  const w = await startLetting({
    faqs: [{ question: 'Where can we park?', answer: 'By the shed.' }],
  });
  const { owner, propertyId, succeed } = w;
  const guest = await w.guest(w.qr);
  const sections = (id = propertyId) => succeed(owner.get(`/api/guest-page/${id}/sections`));
  const inGuide = async () =>
    (await succeed(guest.get(`/ai/guide?threadId=${guest.thread_id}`))).faqs[0].section;
  const move = (by, faqId, section) =>
    by.put(`/api/guest-page/${propertyId}/sections`, { faqId, section });
  const [{ _id }] = await sections();
  expect(await inGuide()).toBe('transport');

  await succeed(move(owner, _id, 'arrival'));
  await succeed(
    owner.post('/api/faq', { propertyId, questions: [{ _id, answer: 'In the lane.' }] }),
  );
  await succeed(owner.post('/api/faq', { propertyId, questions: [] }));
  await succeed(owner.post('/api/faq/restore', { propertyId, faqId: _id }));
  expect(await inGuide()).toBe('arrival');
  const copy = await succeed(
    owner.post(`/api/property/${propertyId}/duplicate`, { name: 'Copy', location: 'Here' }),
  );
  expect(await sections(copy._id)).toMatchObject([{ section: 'arrival', isMoved: true }]);
  await succeed(move(owner, _id, null));
  expect(await inGuide()).toBe('transport');

  const manager = await w.host('manager');
  await w.appoint(owner, manager, propertyId);
  const shared = await succeed(
    owner.post('/api/shared-faqs', {
      question: 'Bins?',
      answer: 'Tuesdays.',
      propertyIds: [propertyId, copy._id],
    }),
  );
  expect(await move(manager, shared._id, 'rules')).toMatchObject(refusal(403, 'FORBIDDEN'));
});
