import { expect, test } from 'vitest';
import { day } from '../../../test/day.ts';
import { refusal, startWithHome } from '../../../test/start-app.ts';

const yes = (text) => ({ value: 'yes', note: text && { text } });
const no = { value: 'no' };

async function start(details, faqs = []) {
  const w = await startWithHome({ faqs, timeZone: 'UTC' });
  const set = (details) => w.essentials(w.owner, w.propertyId, {}, { details });
  await set(details);
  const ask = async (text, code = w.qr) => (await w.guest(code)).ask(text);
  const guideOf = (guest, language = 'en') =>
    w.succeed(guest.get(`/ai/guide?threadId=${guest.thread_id}&language=${language}`));
  return { ...w, set, ask, guideOf };
}

test('a detail answers in the language that it is asked in', async () => {
  const { ask } = await start({
    hairDryer: yes(),
    lift: no,
    pets: { value: 'onRequest' },
    quietHours: { value: { from: '22:00', until: '08:00' } },
    maxGuests: { value: 4 },
    floor: { value: 0 },
    parkingKind: { value: 'street' },
    parkingPrice: { value: { amount: 0, currency: 'EUR' } },
    binDays: { value: [4, 1] },
    touristTax: { value: { amount: 2.5, currency: 'EUR' } },
  });
  for (const [text, answer] of [
    ['Is there a hair dryer?', /^There is a hair dryer\.$/],
    ["C'è il phon?", /asciugacapelli/],
    ['Is er een lift?', /geen lift/],
    ['Can we bring our dog?', /only if your host agrees/],
    ['Wann ist Nachtruhe?', /22:00.*0?8:00/],
    ['How many guests can stay?', /4/],
    ['Which floor is the flat on?', /ground floor/],
    ['Where can I park?', /^Parking is on the street\. Parking is free\.$/],
    ['¿Qué día recogen la basura?', /lunes y jueves/],
    ['Ile wynosi opłata klimatyczna?', /2,50\s€/],
    ['What amenities are included?', /: hair dryer\.$/],
    ['Is there a lift, and is there a hair dryer?', /no lift\.\s+There is a hair dryer/],
  ])
    expect(await ask(text), text).toMatchObject({
      outcome: 'answer',
      escalated: false,
      response: expect.stringMatching(answer),
    });
});

test('what is unset is never no, and what a detail does not tell goes to the host', async () => {
  const { ask, set } = await start({
    oven: no,
    pool: yes(),
    hairDryer: yes(),
    pets: { value: 'yes' },
  });
  for (const text of [
    'Is there a microwave?',
    'Is the pool heated?',
    'Is there a pool table?',
    'Where is the hair dryer?',
    'We have a dog. Is there a vet nearby?',
  ])
    expect((await ask(text)).outcome, text).not.toBe('answer');
  expect(await ask('The hair dryer is broken')).toMatchObject({ outcome: 'host', escalated: true });

  await set({ oven: null, hairDryer: yes('In the top drawer.') });
  expect(await ask('Is there an oven?')).toMatchObject({ outcome: 'unknown', escalated: true });
  expect((await ask('Where is the hair dryer?')).response).toBe(
    'There is a hair dryer.\n\nIn the top drawer.',
  );
});

test("the host's own FAQ wins on the same point, in any language", async () => {
  const faqs = [
    { question: '¿Se admiten mascotas?', answer: 'Solo perros pequeños.' },
    { question: 'Aparcamiento', answer: 'En el solar de enfrente.' },
    { question: 'How far is the sea?', answer: 'Ten minutes on foot. Leave our towels at home.' },
  ];
  const w = await start({ pets: no, towels: yes(), parkingKind: { value: 'none' } }, faqs);
  for (const text of ['Are pets allowed?', 'Mag onze hond mee?'])
    expect((await w.ask(text)).response).toBe(faqs[0].answer);
  for (const text of ['Where can we park?', 'Is there parking?'])
    expect((await w.ask(text)).response).toBe(faqs[1].answer);
  // One that only mentions the thing may or may not say otherwise, so the guest is shown both.
  expect(await w.ask('Are towels provided?')).toMatchObject({
    outcome: 'suggest',
    sources: [{ question: faqs[2].question }, { _id: 'essential:towels' }],
  });
  expect((await w.guideOf(await w.guest(w.qr))).details.map(({ name }) => name)).toEqual([
    'towels',
  ]);
});

test('a note is for guests, and one with a code for the stay, in the chat, its history and the guide', async () => {
  const w = await start({
    iron: yes('In the hall cupboard.'),
    safe: yes('The code is 7391.'),
    binDays: { value: [2] },
  });
  const site = await w.code(w.owner, w.propertyId, {
    type: 'embed',
    origins: ['https://a.example'],
  });
  const notesFor = async (code) =>
    (await w.guideOf(await w.guest(code))).details.map(({ name, note }) => [name, note?.text]);
  expect(await notesFor(site)).toEqual([
    ['iron', undefined],
    ['safe', undefined],
  ]);
  expect(await notesFor(w.qr)).toEqual([
    ['binDays', undefined],
    ['iron', 'In the hall cupboard.'],
    ['safe', undefined],
  ]);
  expect((await w.ask('Is there an iron?', site)).response).toBe('There is an iron.');
  expect((await w.ask('Is there a safe?')).response).toBe('There is a safe.');
  expect(
    (await w.ask('Is there a safe?', await w.stay(w.owner, w.propertyId, day(-1), day(2))))
      .response,
  ).toContain('7391');

  await w.set({ iron: { value: 'yes', note: { text: 'On shelf 5150.', visibility: 'guest' } } });
  const guest = await w.guest(w.qr);
  expect((await guest.ask('Is there an iron?')).response).toContain('5150');
  await w.essentials(w.owner, w.propertyId, { doorCode: '5150' });
  expect(JSON.stringify([await guest.history(), await w.guideOf(guest)])).not.toMatch(/\b5150\b/);
});

test('the house rules are told together, unless the host has written their own', async () => {
  const w = await start({ pets: yes('Small ones.'), smoking: no, hairDryer: yes() });
  await w.essentials(w.owner, w.propertyId, { address: '1 Test Lane', doorCode: '4821' });
  expect((await w.ask('What are the house rules?')).response).toBe(
    'Pets are allowed.\n\nSmall ones.\n\nSmoking is not allowed.',
  );
  for (const text of [
    'Wie lautet die Hausordnung?',
    '¿Cuáles son las normas de la casa?',
    'Quali sono le regole della casa?',
    'Quel est le règlement intérieur ?',
  ])
    expect(await w.ask(text), text).toMatchObject({
      outcome: 'answer',
      sources: [{ _id: 'essential:pets:note' }, { _id: 'essential:smoking' }],
    });

  await w.set({ pets: no });
  expect((await w.ask('Can I bring my dog?')).response).toBe('Pets are not allowed.');
  await w.owner.post('/api/faq', {
    propertyId: w.propertyId,
    questions: [{ question: 'Normas', answer: 'Sed buenos.' }],
  });
  expect((await w.ask('What are the house rules?')).response).toBe('Sed buenos.');
});

test('an FAQ on another password is not outdone by the Wi-Fi', async () => {
  const faq = {
    question: 'How do I watch Netflix?',
    answer: 'Log in as guest, with the password popcorn.',
  };
  const w = await start({}, [faq]);
  await w.essentials(w.owner, w.propertyId, { wifiName: 'Heron', wifiPassword: 'lantern' });
  expect((await w.ask('What is the Netflix password?')).response).toBe(faq.answer);
  expect((await w.ask('Hi, what is the password for the wifi?')).response).toContain('lantern');
});

test('the amenities chip shows once there is something to list', async () => {
  const w = await start({ sauna: no });
  const starters = async () => (await w.succeed((await w.guest(w.qr)).get('/ai/open'))).starters;
  expect(await starters()).not.toContain('amenities');
  await w.set({ kettle: yes() });
  expect(await starters()).toContain('amenities');
});

test('details are set at many homes or at none, leave the rest alone, and go with a copy', async () => {
  const w = await start({
    iron: yes('Under the sink.'),
    pool: yes(),
    safe: yes('The code is 7391.'),
  });
  const second = await w.home(w.owner);
  const foreign = await w.home(await w.host('other'));
  const detailsAt = async (id) => (await w.succeed(w.owner.get(`/api/essentials/${id}`))).details;
  const setAt = (propertyIds, details) =>
    w.owner.post('/api/essentials/details', { propertyIds, details });

  expect(await setAt([second, foreign], { tv: yes() })).toMatchObject(refusal(404, 'NOT_FOUND'));
  expect(await setAt([second], { maxGuests: { value: 0 } })).toMatchObject(
    refusal(400, 'INVALID_INPUT'),
  );
  await w.succeed(
    setAt([w.propertyId, second], {
      iron: { value: 'yes' },
      pool: null,
      smoking: { value: 'outside' },
    }),
  );
  expect(await detailsAt(second)).toEqual({
    iron: { value: 'yes' },
    smoking: { value: 'outside' },
  });

  const copy = await w.succeed(
    w.owner.post(`/api/property/${w.propertyId}/duplicate`, { name: 'Copy', location: 'There' }),
  );
  expect(await detailsAt(copy._id)).toEqual({
    iron: { value: 'yes', note: { text: 'Under the sink.', visibility: 'guest' } },
    safe: { value: 'yes' },
    smoking: { value: 'outside' },
  });
});
