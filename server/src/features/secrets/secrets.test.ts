import { describe, expect, test } from 'vitest';
import { fileForm } from '../../../test/actors.ts';
import { day } from '../../../test/day.ts';
import { readOutbox } from '../../../test/outbox.ts';
import { refusal, startWithHome, travel } from '../../../test/start-app.ts';
import { DAY, MINUTE } from '../../db/time.ts';

/** Nothing in these words suggests a code. */
const PLAIN = 'Our lucky number, 73 95, does it.';
const QUESTION = 'What do we do now?';

async function start() {
  const w = await startWithHome({ faqs: [], timeZone: 'UTC' });
  const { owner, succeed, propertyId } = w;
  const post = (path, body) => succeed(owner.post(path, body));
  const faqs = (id = propertyId) => succeed(owner.get(`/api/faq/${id}`));
  const guideOf = async (code) => {
    const guest = await w.guest(code);
    return JSON.stringify(await succeed(guest.get(`/ai/guide?threadId=${guest.thread_id}`)));
  };
  const suspects = () => succeed(owner.get('/api/secrets'));
  return { ...w, post, faqs, guideOf, suspects };
}

const share = ({ post, propertyId }, faq) =>
  post('/api/shared-faqs', { question: QUESTION, propertyIds: [propertyId], ...faq });
const WAYS_IN = {
  faq: ({ post, propertyId }, faq) =>
    post('/api/faq', { propertyId, questions: [{ question: QUESTION, ...faq }] }),
  'edited faq': async (w, faq) => {
    await WAYS_IN.faq(w, { answer: 'Ring.', visibility: 'public' });
    return WAYS_IN.faq(w, faq);
  },
  translation: (w, { answer, visibility }) =>
    WAYS_IN.faq(w, {
      answer: 'Ring.',
      visibility,
      translations: { en: { question: 'Now?', answer } },
    }),
  'shared faq': share,
  override: async (w, faq) =>
    WAYS_IN.faq(w, { ...faq, _id: (await share(w, { answer: 'Ring.' }))._id }),
  learning: ({ post, propertyId }, faq) =>
    post('/api/learning/answer', {
      question: QUESTION,
      questionIds: [],
      propertyIds: [propertyId],
      ...faq,
    }),
  notice: ({ post, propertyId }, { answer: text, visibility }) =>
    post('/api/notices', { propertyId, text, visibility, from: day(-1), until: day(9) }),
  fact: (w, { answer, visibility }) =>
    w.essentials(w.owner, w.propertyId, { parking: [answer, visibility] }),
};

describe.for(Object.entries(WAYS_IN))('by way of a %s', ([, write]) => {
  test("a stay's code or a guessed one is for the stay, unless a visibility is named", async () => {
    const w = await start();
    for (const [answer, visibility, isShown] of [
      [PLAIN, undefined, false],
      ['the padlock is 2468', undefined, false],
      ['It is the house at 318 Mill Lane.', undefined, true],
      [PLAIN, 'guest', true],
    ]) {
      const propertyId = await w.home(w.owner, { faqs: [], timeZone: 'UTC' });
      const stay = await w.stay(w.owner, propertyId, day(-1), day(1), { doorCode: '7395' });
      await write({ ...w, propertyId }, { answer, visibility });
      const wall = await w.guideOf(await w.code(w.owner, propertyId));
      expect(wall.includes(answer), answer).toBe(isShown);
      expect(await w.guideOf(stay)).toContain(answer);
    }
  });

  test('a text is kept to the stay once its code is stored, and the team is told', async () => {
    const w = await start();
    await write(w, { answer: PLAIN, visibility: 'guest' });
    expect(await w.guideOf(w.qr)).toContain(PLAIN);
    await w.essentials(w.owner, w.propertyId, { doorCode: '7395#' });
    expect(await w.guideOf(w.qr)).not.toContain(PLAIN);
    await w.jobs.drain();
    expect((await w.lastMail('owner@example.com')).subject).toContain('for the stay only');
  });
});

test("the next guest is told their own code in place of the last one's", async () => {
  const w = await start();
  const first = await w.stay(w.owner, w.propertyId, day(-1), day(1));
  const next = await w.stay(w.owner, w.propertyId, day(1), day(4), { doorCode: '1188' });
  await WAYS_IN.faq(w, { answer: PLAIN });
  await WAYS_IN.notice(w, { answer: PLAIN });
  await w.owner.put(`/api/stays/${first._id}`, { doorCode: '7395' });
  expect(await w.guideOf(w.qr)).not.toContain('lucky');

  travel(2 * DAY);
  const [{ _id: faqId }] = await w.faqs();
  const { response } = await (await w.guest(next)).ask(QUESTION, { faqId });
  expect(response).toBe('Our lucky number, 1188, does it.');
  expect(await w.guideOf(next)).not.toContain('73 95');
});

test('a decision to show a text more widely outlasts an edit, but not a new code in it', async () => {
  const w = await start();
  await WAYS_IN.faq(w, { answer: 'The gym code is 8080.', visibility: 'guest' });
  const edit = async (answer) => (await WAYS_IN.faq(w, { answer }))[0].visibility;
  expect(await edit('The gym code is 8080. Enjoy!')).toBe('guest');
  expect(await edit('The gym code is 8080, the door code 4821.')).toBe('stay');
});

test("narrowing a shared FAQ narrows each home's own wording of it", async () => {
  const w = await start();
  const { _id } = await share(w, { answer: 'Under the pot.' });
  await WAYS_IN.faq(w, { _id, answer: 'Under the blue pot.' });
  const narrowed = { question: QUESTION, answer: 'Under the pot.', visibility: 'stay' };
  await w.succeed(
    w.owner.put(`/api/shared-faqs/${_id}`, { ...narrowed, propertyIds: [w.propertyId] }),
  );
  expect(await w.faqs()).toMatchObject([{ answer: 'Under the blue pot.', visibility: 'stay' }]);
});

test("a duplicate gets none of the first home's codes, whatever holds them", async () => {
  const w = await start();
  await w.essentials(w.owner, w.propertyId, { doorCode: '7395', parking: [PLAIN, 'guest'] });
  await share(w, { answer: 'The garage code is 5521.', visibility: 'stay' });
  await share(w, { answer: PLAIN, visibility: 'guest' });
  await share(w, { answer: 'Type {{doorCode}}.', visibility: 'stay' });
  await share(w, { answer: 'No parties.' });
  const copy = await w.post(`/api/property/${w.propertyId}/duplicate`, {
    name: 'B',
    location: 'C',
  });
  expect((await w.faqs(copy._id)).map(({ answer }) => answer)).toEqual([
    'Type {{doorCode}}.',
    'No parties.',
  ]);
  expect((await w.owner.get(`/api/essentials/${copy._id}`)).body.facts).toEqual({});
});

test("a manual's preview knows the home's code", async () => {
  const w = await start();
  await w.essentials(w.owner, w.propertyId, { doorCode: '7395' });
  const file = fileForm(`# Luck\n${PLAIN}\n# Bins\nTuesday.`, 'manual.md');
  const { questions } = await w.post(`/api/faq/import/preview?propertyId=${w.propertyId}`, file);
  expect(questions.map(({ visibility }) => visibility)).toEqual(['stay', 'guest']);
});

test('a known code is blanked in mail, tours and extras', async () => {
  const w = await start();
  await w.essentials(w.owner, w.propertyId, { doorCode: '7395' });
  const offer = { name: 'Walk', description: PLAIN, propertyIds: [w.propertyId] };
  await w.post('/api/tours/services', offer);
  await w.post('/api/extras', {
    ...offer,
    name: 'Late',
    kind: 'late-check-out',
    price: { amount: 5, currency: 'EUR' },
  });
  const guest = await w.guest(w.qr);
  const { thread_id } = guest;
  await guest.post('/ai/conversation/email', { thread_id, email: 'guest@example.com' });
  await guest.ask(PLAIN, { askHost: true });
  await w.jobs.drain();
  await w.post(`/api/inbox/${thread_id}/reply`, { message: PLAIN });
  await w.post(`/api/inbox/${thread_id}/state`, { action: 'hand-back' });
  travel(MINUTE);
  await w.jobs.drain();

  for (const told of [
    await readOutbox(w.settings.DATA_DIR, 'guest@example.com'),
    await readOutbox(w.settings.DATA_DIR, 'owner@example.com'),
    (await guest.get(`/api/tours/services?propertyId=${w.propertyId}`)).body,
    await guest.ask('Can we have a late check-out?'),
  ]) {
    expect(JSON.stringify(told)).toContain('Our lucky number, ••••, does it.');
    expect(JSON.stringify(told)).not.toContain('73 95');
  }
});

describe('what a stranger can see', () => {
  const fix = (w, { _id, properties }, how, caller = w.owner) =>
    caller.post(`/api/secrets/${_id}/fix`, { propertyId: properties[0]._id, fix: how });

  test('lists each suspect text once, and its first fix shuts it', async () => {
    const w = await start();
    const propertyIds = [w.propertyId, await w.home(w.owner, { faqs: [] })];
    const exposed = { answer: 'The gate code is 8080.', visibility: 'public' };
    for (const way of ['faq', 'notice', 'fact']) await WAYS_IN[way](w, exposed);
    await share(w, { ...exposed, propertyIds });
    await w.post('/api/tours/services', { name: 'Walk', description: exposed.answer, propertyIds });
    const shown = () => w.succeed(w.owner.get(`/api/secrets/public/${w.propertyId}`));
    expect((await shown()).texts.map(({ suspect }) => suspect.guessed)).toEqual(
      Array(5).fill(['8080']),
    );

    const found = await w.suspects();
    expect(found.map(({ kind, properties }) => `${kind} ${properties.length}`)).toEqual([
      'fact 1',
      'notice 1',
      'faq 1',
      'sharedFaq 2',
      'tour 2',
    ]);
    for (const suspect of found) await w.succeed(fix(w, suspect, suspect.fixes[0]));
    expect(await w.suspects()).toEqual([]);
    expect(await w.guideOf(w.qr)).not.toMatch(/\b8080\b/);
    expect((await shown()).texts).toMatchObject([{ text: 'The gate code is ••••.' }]);
  });

  test('offers the placeholder for a typed code, and refuses a tap on words that have changed', async () => {
    const w = await start();
    await w.essentials(w.owner, w.propertyId, { doorCode: '0417#' });
    await WAYS_IN.faq(w, { answer: 'Use 0417# here.' });
    const [stale] = await w.suspects();
    await WAYS_IN.faq(w, { answer: 'Use 04 17# there.' });
    expect(await fix(w, stale, 'placeholder')).toMatchObject(refusal(412, 'STALE_VERSION'));
    await w.succeed(fix(w, (await w.suspects())[0], 'placeholder'));
    expect(await w.faqs()).toMatchObject([{ answer: 'Use {{doorCode}} there.' }]);
  });

  test('lists an override that is wider than its secret, until the host dismisses it', async () => {
    const w = await start();
    const { _id } = await share(w, { answer: 'Under the pot.', visibility: 'stay' });
    await WAYS_IN.faq(w, { _id, answer: 'Ring the bell.', visibility: 'guest' });
    await w.succeed(fix(w, (await w.suspects())[0], 'dismiss'));
    expect(await w.suspects()).toEqual([]);
    await WAYS_IN.faq(w, { _id, answer: 'Under the blue pot.' });
    expect(await w.suspects()).toMatchObject([
      { text: 'Under the blue pot.', fixes: ['restrict'] },
    ]);
  });

  test("lists another home's code, and a code that has since been changed", async () => {
    const w = await start();
    await w.home(w.owner, { name: 'Other', faqs: [{ question: QUESTION, answer: PLAIN }] });
    await w.essentials(w.owner, w.propertyId, { doorCode: '7395' });
    expect(await w.suspects()).toMatchObject([
      { properties: [{ name: 'Other' }], guessed: ['73 95'] },
    ]);

    await w.essentials(w.owner, w.propertyId, { doorCode: '1188' });
    await WAYS_IN.faq(w, { answer: PLAIN });
    expect(await w.suspects()).toMatchObject([{ visibility: 'stay', known: ['73 95'] }]);
  });

  test("leaves a shared text's fix to the owner", async () => {
    const w = await start();
    const manager = await w.host('manager');
    await w.appoint(w.owner, manager, w.propertyId);
    await share(w, { answer: 'The gate code is 8080.', visibility: 'guest' });
    const [suspect] = await w.succeed(manager.get('/api/secrets'));
    expect(await fix(w, suspect, 'restrict', manager)).toMatchObject(refusal(403, 'FORBIDDEN'));
  });
});
