import { expect, test } from 'vitest';
import { fileForm } from '../../../test/actors.ts';
import { refusal, startWithHome } from '../../../test/start-app.ts';

/** A group with one home, which has been given one of everything. */
async function startWithGroup() {
  const w = await startWithHome({ faqs: [], timeZone: 'UTC' });
  const { owner, succeed } = w;
  const post = (path, body) => succeed(owner.post(path, body));
  const group = await post('/api/groups', { name: 'Lisbon', propertyIds: [w.propertyId] });
  const where = { propertyIds: [], groupIds: [group._id] };
  const manager = await w.host('manager');
  const faq = await post('/api/shared-faqs', {
    question: 'Which tram?',
    answer: 'Take the 2874.',
    ...where,
  });
  await post('/api/extras', {
    kind: 'other',
    name: 'Transfer',
    price: { amount: 20, currency: 'EUR' },
    ...where,
  });
  await post('/api/tours/services', { name: 'Fado', ...where });
  await post('/api/templates', {
    name: 'Tax',
    texts: { en: 'Bring cash.' },
    anchor: 'checkIn',
    days: -2,
    at: '10:00',
    isOn: true,
    ...where,
  });
  await post('/api/cleaners', { name: 'Ana', ...where });
  const { _id: invitationId } = await post('/api/invitation/send', {
    inviteeUsername: 'manager',
    ...where,
  });
  await succeed(manager.post('/api/invitation/accept', { invitationId }));

  async function thingsAt(id) {
    const names = async (path) =>
      (await succeed(owner.get(path)))
        .filter(({ propertyIds }) => propertyIds?.includes(id))
        .map(({ name }) => name);
    return [
      ...(await succeed(owner.get(`/api/faq/${id}`))).map(({ question }) => question),
      ...(await names('/api/extras')),
      ...(await succeed(owner.get(`/api/tours/overview/${id}`))).tours.map(({ name }) => name),
      ...(await names('/api/templates')),
      ...(await names('/api/cleaners')),
      ...(await succeed(owner.get(`/api/property/${id}`))).managers.map(({ username }) => username),
    ];
  }
  const other = await w.home(owner, { name: 'Other', faqs: [], timeZone: 'UTC' });
  const setHomes = (...propertyIds) =>
    succeed(owner.put(`/api/groups/${group._id}`, { propertyIds }));
  return { ...w, post, group, where, manager, faq, other, thingsAt, setHomes };
}

const EVERYTHING = ['Which tram?', 'Transfer', 'Fado', 'Tax', 'Ana', 'manager'];

test('a home that joins a group gets all that it has, and loses that on leaving', async () => {
  const w = await startWithGroup();
  expect(await w.thingsAt(w.propertyId)).toEqual(EVERYTHING);
  expect(await w.thingsAt(w.other)).toEqual([]);

  await w.setHomes(w.propertyId, w.other);
  expect(await w.thingsAt(w.other)).toEqual(EVERYTHING);
  const guest = await w.guest(await w.code(w.owner, w.other));
  expect((await guest.ask('Which tram?')).response).toContain('Take the');

  await w.setHomes(w.other);
  expect(await w.thingsAt(w.propertyId)).toEqual([]);
  expect((await w.manager.get(`/api/property/${w.propertyId}`)).status).toBe(404);
});

test('an emptied group keeps what it has for the next home, and a deleted one leaves it with its homes', async () => {
  const w = await startWithGroup();
  await w.setHomes();
  await w.jobs.queueRecurringJobs();
  await w.jobs.drain();
  await w.setHomes(w.other);
  expect(await w.thingsAt(w.other)).toEqual(EVERYTHING);

  await w.succeed(w.owner.delete(`/api/groups/${w.group._id}`));
  expect(await w.thingsAt(w.other)).toEqual(EVERYTHING);
});

test('a home keeps what another of its groups has too', async () => {
  const w = await startWithGroup();
  const coast = await w.post('/api/groups', { name: 'Coast', propertyIds: [w.propertyId] });
  await w.succeed(
    w.owner.put(`/api/shared-faqs/${w.faq._id}`, { ...w.faq, groupIds: [w.group._id, coast._id] }),
  );
  await w.setHomes();
  expect(await w.thingsAt(w.propertyId)).toEqual(['Which tram?']);
});

test('a home that has hidden a shared FAQ stays without it when that is edited, and a save without groupIds keeps them', async () => {
  const w = await startWithGroup();
  await w.post('/api/faq', { propertyId: w.propertyId, questions: [] });
  const words = { question: 'Which tram?', answer: 'Any.', propertyIds: [] };
  const path = `/api/shared-faqs/${w.faq._id}`;
  const unchanged = { propertyIds: [], groupIds: [w.group._id] };
  expect((await w.owner.put(path, { ...words, ...w.where })).body).toMatchObject(unchanged);
  expect((await w.owner.put(path, words)).body).toMatchObject(unchanged);
});

test("a shared FAQ that holds a joining home's door code is kept to the stay", async () => {
  const w = await startWithGroup();
  expect(w.faq.visibility).toBe('guest');
  await w.essentials(w.owner, w.other, { doorCode: '2874' });
  await w.setHomes(w.propertyId, w.other);
  expect((await w.owner.get(`/api/faq/${w.other}`)).body).toMatchObject([{ visibility: 'stay' }]);
});

test.for([
  [
    'from one home',
    (w) =>
      w.owner.post('/api/invitation/remove-manager', {
        propertyId: w.propertyId,
        managerId: w.manager.userId,
      }),
  ],
  ['from the team', (w) => w.owner.delete(`/api/team/${w.manager.userId}`)],
  [
    'by leaving',
    (w) => w.manager.post('/api/invitation/leave-property', { propertyId: w.propertyId }),
  ],
])('a manager who was removed %s does not come back with the next home', async ([, remove]) => {
  const w = await startWithGroup();
  await w.succeed(remove(w));
  await w.setHomes(w.propertyId, w.other);
  expect((await w.manager.get('/api/property/user/current')).body.managed).toEqual([]);
});

test('a group outlives the account of its manager, and what it was given', async () => {
  const w = await startWithGroup();
  await w.succeed((await w.admin()).delete(`/api/users/${w.manager.userId}`));
  const [tour] = (await w.owner.get(`/api/tours/overview/${w.propertyId}`)).body.tours;
  await w.succeed(w.owner.delete(`/api/tours/services/${tour._id}`));
  for (const path of ['/api/shared-faqs', '/api/extras', '/api/templates', '/api/cleaners'])
    await w.succeed(w.owner.delete(`${path}/${(await w.owner.get(path)).body.at(-1)._id}`));
  await w.setHomes(w.propertyId, w.other);
  expect(await w.thingsAt(w.other)).toEqual([]);
});

test('an invitation follows its group until it is accepted', async () => {
  const w = await startWithGroup();
  const late = await w.host('late');
  const { _id } = await w.post('/api/invitation/send', {
    inviteeUsername: 'late',
    propertyIds: [w.propertyId],
    groupIds: [w.group._id],
  });
  await w.setHomes(w.other);
  await w.succeed(late.post('/api/invitation/accept', { invitationId: _id }));
  expect((await late.get('/api/property/user/current')).body.managed).toMatchObject([
    { _id: w.other },
  ]);
});

test('a name is used once, and only the owner can give things to a group', async () => {
  const w = await startWithGroup();
  expect(await w.owner.post('/api/groups', { name: 'LISBON', propertyIds: [] })).toMatchObject(
    refusal(409, 'NAME_TAKEN'),
  );
  expect((await w.manager.get('/api/groups')).body).toEqual([{ ...w.group, isOwned: false }]);
  expect((await w.manager.post('/api/cleaners', { name: 'Bea', ...w.where })).status).toBe(404);
  expect((await w.manager.get('/api/extras')).body).toMatchObject([{ canEdit: false }]);
});

test("shared FAQs are imported for a group, checked against its homes' codes and the shared list", async () => {
  const w = await startWithGroup();
  await w.essentials(w.owner, w.other, { doorCode: '5519' });
  const sheet = 'Question;Answer\nWhich tram?;Any.\nAnd the shed?;Try 5519 there.\nPets?;Yes.';
  const { questions } = await w.post(
    '/api/faq/import/preview?shared=true',
    fileForm(sheet, 'faqs.csv'),
  );
  expect(questions).toMatchObject([
    { isDuplicate: true },
    { visibility: 'stay' },
    { visibility: 'guest' },
  ]);

  await w.post('/api/shared-faqs/import', { questions: questions.slice(1), ...w.where });
  await w.setHomes(w.propertyId, w.other);
  for (const id of [w.propertyId, w.other])
    expect((await w.thingsAt(id)).slice(0, 3)).toEqual(['Which tram?', 'And the shed?', 'Pets?']);
});
