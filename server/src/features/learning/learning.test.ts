import { expect, test } from 'vitest';
import { startWithHome } from '../../../test/start-app.ts';

const SAUNA = 'Is there a sauna?';
const faq = { question: 'Is there a sauna?', answer: 'Yes, behind the shed.', visibility: 'guest' };

const groupsOf = async ({ owner }) => (await owner.get('/api/learning')).body;
const idsOf = ({ questions }) => questions.map(({ _id }) => _id);

test('a group is answered once, for many homes, and reaches only the guests who may see it', async () => {
  const w = await startWithHome();
  const otherId = await w.home(w.owner, { name: 'Other' });
  const embed = await w.code(w.owner, w.propertyId, {
    type: 'embed',
    origins: ['https://a.example'],
  });
  const askers = [w.qr, await w.code(w.owner, otherId), embed, w.qr];
  const guests = await Promise.all(askers.map((code) => w.guest(code)));
  for (const guest of guests) await guest.ask(SAUNA);
  await guests[0].ask('Can we borrow bicycles?');
  await guests[0].ask('I smell gas');
  await w.owner.post(`/api/inbox/${guests[3].thread_id}/reply`, { message: 'Told in person.' });

  const groups = await groupsOf(w);
  expect(groups.map(({ guests }) => guests)).toEqual([4, 1]);
  const lesson = { ...faq, questionIds: idsOf(groups[0]), propertyIds: [w.propertyId, otherId] };
  const { body } = await w.owner.post('/api/learning/answer', { ...lesson, tellGuests: true });

  expect(body).toEqual({ told: 2 });
  const histories = await Promise.all(guests.map((guest) => guest.history()));
  expect(histories.map((page) => JSON.stringify(page).includes('behind the shed'))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect((await w.owner.get('/api/inbox/counts')).body).toMatchObject({
    waiting: 2,
    emergencies: 1,
  });
  expect(await groupsOf(w)).toHaveLength(1);
  expect((await guests[1].ask('do you have a sauna')).response).toBe(faq.answer);
});

test('a missed wording becomes a phrasing only when the host attaches it', async () => {
  const w = await startWithHome();
  const guest = await w.guest(w.qr);
  const missed = 'Where does the jalopy sleep?';
  await guest.ask(missed, { askHost: true });
  const before = (await w.owner.get(`/api/faq/${w.propertyId}`)).body;
  expect(before[0].phrasings).toEqual([]);

  await w.succeed(
    w.owner.post('/api/learning/attach', {
      questionIds: idsOf((await groupsOf(w))[0]),
      propertyId: w.propertyId,
      faqId: before[0]._id,
      phrasings: [missed],
    }),
  );
  expect((await guest.ask(missed)).response).toBe(before[0].answer);
  expect(await groupsOf(w)).toEqual([]);
});

test('a thumbs-down joins the queue, and a change of mind leaves it', async () => {
  const w = await startWithHome();
  const guest = await w.guest(w.qr);
  const { thread_id, messages } = await guest.ask('Where can we park?');
  const rate = (helpful) =>
    guest.post('/ai/rate', { thread_id, messageId: messages[1].id, helpful });

  await rate(false);
  expect(await groupsOf(w)).toMatchObject([{ questions: [{ wasRatedDown: true }] }]);
  await rate(true);
  expect(await groupsOf(w)).toEqual([]);
  expect((await guest.history()).messages[1].helpful).toBe(true);
});

test("nobody dismisses another host's questions", async () => {
  const w = await startWithHome();
  await (await w.guest(w.qr)).ask(SAUNA);
  const questionIds = idsOf((await groupsOf(w))[0]);
  await (await w.host('stranger')).post('/api/learning/dismiss', { questionIds });
  expect(await groupsOf(w)).toHaveLength(1);
  await w.owner.post('/api/learning/dismiss', { questionIds });
  expect(await groupsOf(w)).toEqual([]);
});
