import { expect, test } from 'vitest';
import { refusal, startWithHome } from '../../../test/start-app.ts';

const question = 'How do we get online?';

async function startSharing(answer = 'Join with {{wifiPassword}}.') {
  const w = await startWithHome({ faqs: [] });
  const homes = [w.propertyId, await w.home(w.owner, { faqs: [] })];
  const shared = await w.succeed(
    w.owner.post('/api/shared-faqs', {
      question,
      answer,
      visibility: 'public',
      propertyIds: homes,
    }),
  );
  const answerAt = async (id, code) => {
    const run = await (await w.guest(await w.code(w.owner, id, code))).ask(question);
    return run.sources[0]?._id === shared._id ? run.response : null;
  };
  return {
    ...w,
    homes,
    shared,
    answerAt,
    answers: () => Promise.all(homes.map((id) => answerAt(id))),
    save: (questions) => w.succeed(w.owner.post('/api/faq', { propertyId: homes[0], questions })),
    edit: (change) =>
      w.owner.put(`/api/shared-faqs/${shared._id}`, { question, propertyIds: homes, ...change }),
  };
}

test("a placeholder takes each home's fact and its visibility, and an unset one withholds the FAQ", async () => {
  const w = await startSharing();
  await w.essentials(w.owner, w.homes[0], { wifiPassword: 'first-$&-tide' });
  expect(await w.answers()).toEqual(['Join with first-$&-tide.', null]);
  expect(
    await w.answerAt(w.homes[0], { type: 'embed', origins: ['https://a.example'] }),
  ).toBeNull();
});

test('a change in one list overrides there only, outlasts shared edits, and can be dropped', async () => {
  const w = await startSharing('One');
  expect(await w.save([{ question, answer: 'Local' }])).toMatchObject([
    { _id: w.shared._id, overridden: true },
  ]);
  await w.succeed(w.edit({ answer: 'Two' }));
  expect(await w.answers()).toEqual(['Local', 'Two']);

  await w.owner.post(`/api/shared-faqs/${w.shared._id}/follow`, { propertyId: w.homes[0] });
  await w.save([{ _id: w.shared._id, phrasings: ['internet?'] }]);
  await w.edit({ answer: 'Three' });
  expect(await w.answers()).toEqual(['Three', 'Three']);
  expect(await w.edit({ answer: 'Late', updatedAt: '2020-01-01T00:00:00.000Z' })).toMatchObject(
    refusal(412, 'STALE_VERSION'),
  );
});

test('left out, it is hidden for that property only', async () => {
  const w = await startSharing('One');
  await w.save([]);
  expect(await w.answers()).toEqual([null, 'One']);
});

test('the history holds what was changed or deleted, and saving it again restores it', async () => {
  const w = await startWithHome();
  const { owner, propertyId } = w;
  const before = (await owner.get(`/api/faq/${propertyId}`)).body;
  await owner.post('/api/faq', {
    propertyId,
    questions: [{ ...before[0], answer: 'Moved.' }, before[1]],
  });
  const history = (await owner.get(`/api/faq/history?propertyId=${propertyId}`)).body;
  expect(history).toHaveLength(2);
  expect(history.find(({ wasDeleted }) => !wasDeleted)).toMatchObject({
    editor: 'owner',
    before: { answer: before[0].answer },
  });

  const questions = [history.find(({ wasDeleted }) => wasDeleted).before];
  expect((await owner.post('/api/faq', { propertyId, questions })).body).toMatchObject([
    { answer: before[2].answer, visibility: 'stay' },
  ]);
});

test('a duplicate has the FAQs, essentials and tours, and nothing of the way in', async () => {
  const w = await startWithHome();
  const { owner, propertyId } = w;
  await w.essentials(owner, propertyId, {
    checkIn: '16:00',
    doorCode: '7777',
    access: 'Blue gate',
    address: 'Lane 1',
  });
  await owner.post('/api/shared-faqs', { question, answer: 'One', propertyIds: [propertyId] });
  await owner.post('/api/tours/services', { name: 'Walk', propertyIds: [propertyId] });
  const { _id } = await w.succeed(
    owner.post(`/api/property/${propertyId}/duplicate`, { name: 'Copy', location: 'Lane 2' }),
  );

  expect((await owner.get(`/api/faq/${_id}`)).body).toMatchObject([
    { visibility: 'public', shared: false },
    { visibility: 'guest', shared: false },
    { question, shared: true, overridden: false },
  ]);
  expect(Object.keys((await owner.get(`/api/essentials/${_id}`)).body.facts)).toEqual(['checkIn']);
  expect((await owner.get(`/api/tours/overview/${_id}`)).body.tours).toHaveLength(1);
});
