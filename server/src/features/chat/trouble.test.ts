import { describe, expect, test, vi } from 'vitest';
import { FAQS } from '../../../test/actors.ts';
import { day } from '../../../test/day.ts';
import { readOutbox } from '../../../test/outbox.ts';
import { startWithHome, travel } from '../../../test/start-app.ts';
import { DAY, HOUR, MINUTE } from '../../db/time.ts';
import { AppError } from '../../domain/base/errors.ts';

const HOT_WATER = {
  question: 'What if there is no hot water?',
  answer: 'If the water is cold, press the red button on the boiler and wait ten minutes.',
  visibility: 'guest',
};

async function start(fields) {
  const w = await startWithHome({ faqs: [...FAQS, HOT_WATER], timeZone: 'UTC', ...fields });
  async function mails() {
    await w.jobs.drain();
    const all = await readOutbox(w.settings.DATA_DIR, 'owner@example.com');
    return all.filter(({ subject }) => subject.includes('Test Cottage'));
  }
  return {
    ...w,
    mails,
    guest: await w.guest(w.qr),
    newGuest: w.guest,
    threads: async () => (await w.owner.get('/api/inbox')).body.threads,
    inStay: async () => w.guest(await w.stay(w.owner, w.propertyId, day(-1), day(3))),
    answeredAlone: async () => (await w.owner.get('/api/dashboard/insights')).body.notEscalated,
  };
}

describe('a fault', () => {
  test('gets the steps once, and then the host, who is told both', async () => {
    const { guest, threads, mails, answeredAlone } = await start();
    expect(await guest.ask('There is no hot water')).toMatchObject({
      response: HOT_WATER.answer,
      escalated: false,
      messages: [{}, { asksIfWorked: true }],
    });
    expect(await threads()).toMatchObject([{ state: 'assistant' }]);

    expect(await guest.ask('Still not working')).toMatchObject({
      outcome: 'host',
      escalated: true,
      response: expect.stringContaining("I've alerted your host"),
    });
    expect(await threads()).toMatchObject([{ state: 'waiting', isUrgent: false }]);
    const [mail] = await mails();
    expect(mail.subject).toBe("Test Cottage: a guest's problem is not solved");
    expect(mail.text).toMatch(/Still not working.*There is no hot water.*red button/s);
    expect(await answeredAlone()).toBe(0);
  });

  test('asks whether the steps worked, also if they were tapped', async () => {
    const { guest, owner, propertyId } = await start();
    const { _id: faqId, question } = (await owner.get(`/api/faq/${propertyId}`)).body.at(-1);
    await guest.ask('The oven is not working');
    expect((await guest.ask(question, { faqId })).messages[1].asksIfWorked).toBe(true);
    expect(await guest.ask('done that')).toMatchObject({ outcome: 'host' });
  });

  test('that the steps have mended alerts nobody', async () => {
    const { guest, mails, answeredAlone } = await start();
    await guest.ask('There is no hot water');
    expect(await guest.ask('Das hat geklappt')).toMatchObject({ outcome: 'smalltalk' });
    expect([await mails(), await answeredAlone()]).toEqual([[], 1]);
  });
});

describe('an answer that has failed', () => {
  test('is not given again until the host has changed it', async () => {
    const { guest, owner, propertyId, succeed } = await start();
    await guest.ask('What is the wifi password?');
    await guest.ask('That password is wrong');
    expect(await guest.ask('What is the wifi password?')).toMatchObject({ outcome: 'host' });

    const questions = (await owner.get(`/api/faq/${propertyId}`)).body.map((faq) => ({
      ...faq,
      answer: faq.answer.replace('low-tide', 'high-tide'),
    }));
    await succeed(owner.post('/api/faq', { propertyId, questions }));
    expect((await guest.ask('What is the wifi password?')).response).toContain('high-tide');
  });

  test('includes one with a thumbs-down, and is forgotten by the next day', async () => {
    const { guest, answeredAlone } = await start();
    const { thread_id, messages } = await guest.ask('Where can we park?');
    await guest.post('/ai/rate', { thread_id, messageId: messages[1].id, helpful: false });
    expect(await answeredAlone()).toBe(0);
    expect(await guest.ask('Where can we park?')).toMatchObject({ outcome: 'host' });
    travel(DAY);
    expect(await guest.ask('Where can we park?')).toMatchObject({ outcome: 'answer' });
  });
});

describe('a guest who is locked out', () => {
  test('gets the way in once, an urgent alert and the means to call', async () => {
    const w = await start();
    const guest = await w.inStay();
    const first = await guest.ask('We are locked out');
    expect(first).toMatchObject({
      escalated: true,
      response: expect.stringMatching(/4821.*urgent alert/s),
      messages: [{}, { alert: 'urgent', offersCall: true }],
    });
    expect((await guest.ask('it says wrong code')).response).not.toContain('4821');

    expect((await guest.ask('What is the door code?')).messages[1].alert).toBe('urgent');

    await w.guest.ask('Is there a sauna?');
    expect(await w.threads()).toMatchObject([
      { _id: guest.thread_id, state: 'waiting', isUrgent: true, excerpt: 'We are locked out' },
      { state: 'waiting', isUrgent: false },
    ]);
    const urgent = (await w.mails()).find(({ subject }) => subject.startsWith('URGENT'));
    expect(urgent.text).toContain('What is the door code?');
    expect(urgent.text).not.toMatch(/\b4821\b/);
  });

  test('is not forgotten: reminders come until someone answers', async () => {
    const { guest, owner, mails } = await start();
    await guest.ask('We are locked out');
    const after = async (wait) => {
      travel(wait);
      return (await mails()).length;
    };
    expect(await after(2 * MINUTE)).toBe(1);
    await guest.ask('We are still locked out!');
    const counts = [];
    for (let round = 0; round < 7; round++) counts.push(await after(5 * MINUTE));
    expect([...counts, await after(HOUR)]).toEqual([3, 4, 5, 6, 7, 8, 8, 9]);
    expect((await mails()).at(-1).subject).toMatch(/^Still unanswered: URGENT/);

    await owner.post(`/api/inbox/${guest.thread_id}/reply`, { message: 'Coming.' });
    expect(await after(DAY)).toBe(9);
  });

  test('alerts at once while a person has the thread', async () => {
    const { guest, owner, mails } = await start();
    await guest.ask('Hello');
    await owner.post(`/api/inbox/${guest.thread_id}/reply`, { message: 'Welcome.' });
    await guest.ask('We are locked out');
    expect(await mails()).toHaveLength(1);
  });

  test('is not turned away by a full queue', async () => {
    const { guest, services } = await start();
    vi.spyOn(services.answering, 'run').mockRejectedValue(new AppError('BUSY', 'Busy.'));
    const { thread_id } = guest;
    expect((await guest.post('/ai/chat', { thread_id, message: 'Parking?' })).status).toBe(503);
    expect((await guest.ask('We are locked out')).messages[1].alert).toBe('urgent');
  });

  test('or at the door, is offered no extra', async () => {
    const { guest, owner, propertyId, succeed } = await start();
    const price = { amount: 40, currency: 'EUR' };
    const extra = { kind: 'other', name: 'Airport transfer', price };
    await succeed(owner.post('/api/extras', { ...extra, propertyIds: [propertyId] }));
    const offered = async (text) => (await guest.ask(text)).messages[1].offer?.name;
    expect(await offered('Is there an airport transfer?')).toBe('Airport transfer');
    expect(await offered("we're at the door, how do we get in?")).toBeUndefined();
    expect(await offered('Back from the airport transfer and we are locked out')).toBeUndefined();
    await guest.ask('Where can we park?');
    expect(await offered('Is there an airport transfer?')).toBeUndefined();
  });
});

test('the emergency number can be tapped', async () => {
  const { guest } = await start({ country: 'GB' });
  expect((await guest.ask('I smell gas')).messages[1]).toMatchObject({
    alert: 'emergency',
    emergencyNumbers: ['999'],
  });
});

test('a guest is not told of an alert that nobody got', async () => {
  const { guest, owner, propertyId, inThread, succeed, mails } = await start();
  const preview = await inThread(owner, `?propertyId=${propertyId}`);
  expect((await preview.ask('Is there a sauna?')).response).toContain('nobody is alerted');

  await succeed(owner.put('/api/alerts', { email: false }));
  const { response, escalated } = await guest.ask('We are locked out');
  expect([response, escalated]).toEqual([expect.stringContaining("I couldn't alert"), true]);
  expect((await guest.history()).messages[1].content).toBe(response);
  expect(await mails()).toEqual([]);
});

test('of two questions, the one without an answer is named and passed on', async () => {
  const { guest, owner } = await start();
  expect(await guest.ask('What is the wifi password and is there a sauna?')).toMatchObject({
    outcome: 'answer',
    escalated: true,
    response: expect.stringMatching(/low-tide-lantern.*don't know.*is there a sauna/s),
  });
  expect((await owner.get('/api/inbox/counts')).body).toMatchObject({ waiting: 1, questions: 1 });
});

describe('an answer that the guest may not see', () => {
  test('is said to exist, with how to get it and nothing in its place', async () => {
    const w = await start();
    const origins = ['https://a.example'];
    const visitor = await w.newGuest(
      await w.code(w.owner, w.propertyId, { type: 'embed', origins }),
    );
    const early = await w.newGuest(await w.stay(w.owner, w.propertyId, day(5), day(8)));
    const told = async (person, text) => {
      const { response, sources } = await person.ask(text);
      expect(sources).toEqual([]);
      return response;
    };
    expect(await told(visitor, 'wifi password please')).toContain('only with guests');
    expect(await told(w.guest, 'What is the code for the door?')).toContain('only during a stay');
    expect(await told(early, 'What is the code for the door?')).toContain('available here from');
    await w.inStay();
    expect(await told(w.guest, 'What is the code for the door?')).toContain('six-digit PIN');
  });

  test('is not confused with another code', async () => {
    const safe = { question: 'What is the code for the safe?', answer: 'The code is 7731.' };
    const w = await start({ faqs: [FAQS[1], safe] });
    expect(await (await w.inStay()).ask('What is the door code?')).toMatchObject({
      outcome: 'unknown',
      sources: [],
    });
  });
});
