import { expect, test, vi } from 'vitest';
import { day } from '../../../test/day.ts';
import { says, startFakeLanguageModel } from '../../../test/fake-language-model.ts';
import { startFakeDeepL, startFakeLibreTranslate } from '../../../test/fake-translators.ts';
import { startApp, travel } from '../../../test/start-app.ts';
import { ASK_PARKING, PARKING, startTranslatedHome } from '../../../test/translated-home.ts';
import { DAY, HOUR } from '../../db/time.ts';

const startModel = () =>
  startFakeLanguageModel(({ messages: [system, user] }) =>
    system.content.startsWith('Translate the text into Italiano')
      ? says(`(it) ${user.content}`)
      : { status: 503, error: {} },
  );
async function statusOf(w) {
  w.root ??= await w.admin();
  return (await w.succeed(w.root.get('/api/status'))).translation;
}

test.for(
  Object.entries({
    LibreTranslate: startFakeLibreTranslate,
    DeepL: startFakeDeepL,
    'a language model': startModel,
  }),
)(
  'with %s, a saved FAQ reaches the guest translated and marked, with the original beside it',
  async ([, startEngine]) => {
    const w = await startTranslatedHome({ startEngine });
    await w.tick('it');
    const list = () => w.owner.get(`/api/faq/${w.propertyId}`);
    const before = await list();
    await w.jobs.drain();

    const guest = await w.guest(w.qr);
    const run = await guest.ask(ASK_PARKING.it);
    // A language model tries to reword it first.
    const check = async () => (await guest.post('/ai/check', run)).body;
    await expect.poll(check, { timeout: 10_000 }).toMatchObject({ status: 'completed' });
    const reply = (await check()).messages[1];
    expect(reply).toMatchObject({
      content: `(it) ${PARKING.answer}`,
      language: 'it',
      sources: [{ question: `(it) ${PARKING.question}` }],
      isMachineTranslated: true,
      original: { content: PARKING.answer, language: 'es' },
    });
    expect(reply.note).toBeUndefined();
    // An open editor is not told that the list has changed under it.
    expect(await list()).toMatchObject({
      body: before.body,
      headers: { etag: before.headers.etag },
    });
  },
);

test('all seven other languages are the default, and each wording is paid for once', async () => {
  const w = await startTranslatedHome();
  await w.home(w.owner, { language: 'es', faqs: [PARKING] });
  await w.jobs.drain();
  await w.editFaq({ visibility: 'guest' });
  await w.jobs.drain();
  expect(w.engine.requests.map(({ source, target }) => `${source} ${target}`).sort()).toEqual(
    ['de', 'en', 'fr', 'it', 'nl', 'pl', 'pt'].map((it) => `es ${it}`),
  );
  expect(await w.texts()).toMatchObject([{ state: 'machine', properties: [{}, {}] }]);
});

test('essentials, notes, notices, extras and tours are translated too, wherever a guest meets them', async () => {
  const w = await startTranslatedHome({
    faqs: [{ question: '¿Cómo hablo con vosotros?', answer: 'Muy fácil: {{contact}}' }],
  });
  const { owner, propertyId, succeed } = w;
  const propertyIds = [propertyId];
  await w.essentials(
    owner,
    propertyId,
    { parking: 'Se aparca en la calle.', contact: 'Escríbenos por aquí.' },
    { details: { iron: { value: 'yes', note: { text: 'Está en el armario.' } } } },
  );
  await succeed(
    owner.post('/api/notices', {
      propertyId,
      text: 'El aparcamiento está en obras.',
      from: day(-1),
      until: day(1),
    }),
  );
  const extra = await succeed(
    owner.post('/api/extras', {
      kind: 'late-check-out',
      name: 'Salida tardía',
      price: { amount: 20, currency: 'EUR' },
      propertyIds,
    }),
  );
  const tour = await succeed(
    owner.post('/api/tours/services', {
      name: 'Paseo por el río',
      requirements: { toBring: ['Agua y gorra'] },
      propertyIds,
    }),
  );
  const guest = await w.guest(w.qr);
  const open = () => succeed(guest.get('/ai/open?language=it'));
  const { guideVersion } = await open();
  await w.jobs.drain();

  expect(await open()).toMatchObject({
    guideVersion: expect.not.stringContaining(guideVersion),
    notices: ['(it) El aparcamiento está en obras.'],
    originalNotices: ['El aparcamiento está en obras.'],
  });
  expect(await w.guideOf(guest)).toMatchObject({
    facts: [{ value: '(it) Se aparca en la calle.', original: 'Se aparca en la calle.' }, {}],
    details: [{ note: { text: '(it) Está en el armario.', original: 'Está en el armario.' } }],
    faqs: [{ answer: '(it) Muy fácil: (it) Escríbenos por aquí.' }],
    notices: [{ text: '(it) El aparcamiento está en obras.' }],
  });
  expect((await guest.ask(ASK_PARKING.it)).messages[1]).toMatchObject({
    content: '(it) Se aparca en la calle.',
    notices: ['(it) El aparcamiento está en obras.'],
  });
  expect(
    (await guest.ask('Possiamo fare il check-out più tardi?')).messages[1].offer,
  ).toMatchObject({ name: '(it) Salida tardía', original: 'Salida tardía' });

  await succeed(guest.post('/ai/request', { thread_id: guest.thread_id, extraId: extra._id }));
  const [request] = await succeed(owner.get('/api/requests'));
  await succeed(owner.post(`/api/requests/${request._id}/decision`, { status: 'declined' }));
  const { messages } = await guest.history();
  expect(request.title).toBe('Salida tardía');
  expect(messages.slice(-2).map(({ content }) => content.includes('(it) Salida tardía'))).toEqual([
    true,
    true,
  ]);
  expect(messages.filter(({ note }) => note)).toEqual([]);

  const translated = {
    name: '(it) Paseo por el río',
    requirements: { toBring: ['(it) Agua y gorra'] },
  };
  expect((await succeed(guest.get('/api/tours/services?language=it'))).data).toMatchObject([
    translated,
  ]);
  expect(await succeed(guest.get(`/api/tours/services/${tour._id}?language=it`))).toMatchObject(
    translated,
  );
  expect((await succeed(guest.get('/api/tours/services'))).data[0].name).toBe('Paseo por el río');
});

test('no secret reaches the engine, and words for the stay go only where the host allows it', async () => {
  const w = await startTranslatedHome({
    faqs: [
      {
        question: '¿Hay internet?',
        answer: 'Conéctate a Casa Lola con girasol, o mira https://a.example/ayuda.',
        visibility: 'guest',
      },
      { question: '¿Cuál es la clave de Netflix?', answer: 'Es palomitas.', visibility: 'guest' },
      {
        question: '¿Y el portal?',
        answer: 'El código es siete tres nueve uno. Llama al +34 600 123 456.',
        visibility: 'guest',
      },
    ],
  });
  await w.essentials(w.owner, w.propertyId, {
    wifiName: 'Casa Lola',
    wifiPassword: 'girasol',
    doorCode: '4821',
    access: 'La llave está bajo la maceta. Marca {{doorCode}} o 48 21.',
  });
  await w.jobs.drain();
  const SECRETS = /Lola|girasol|a\.example|palomitas|siete|600|48|doorCode/;
  expect(w.sent()).toContain('Conéctate');
  expect(w.sent()).not.toMatch(SECRETS);
  expect(w.sent()).not.toContain('maceta');
  expect((await w.texts()).find(({ name }) => name === 'access')).toMatchObject({
    state: 'missing',
    hindrance: 'secret',
  });

  await w.succeed(w.owner.put('/api/translations/settings', { includesStay: true }));
  await w.jobs.drain();
  expect(w.sent()).not.toMatch(SECRETS);
  const staying = await w.guest(
    await w.stay(w.owner, w.propertyId, day(-1), day(2), { doorCode: '9955' }),
  );
  expect((await staying.ask('Qual è il codice della porta?')).response).toMatch(
    /^\(it\) La llave está bajo la maceta\. Marca 9955/,
  );
  expect(JSON.stringify(await w.guideOf(await w.guest(w.qr)))).not.toContain('maceta');
});

test('a language model gets no words for the stay, whatever the host allows', async () => {
  const w = await startTranslatedHome({ startEngine: startModel });
  await w.succeed(
    w.owner.put('/api/translations/settings', { languages: ['it'], includesStay: true }),
  );
  await w.essentials(w.owner, w.propertyId, { access: 'La llave está bajo la maceta.' });
  await w.jobs.drain();
  expect(JSON.stringify(w.engine.requests)).toContain('En la plaza');
  expect(JSON.stringify(w.engine.requests)).not.toContain('maceta');
});

test('where a mask does not come back, the original stands, and is sent again only on request', async () => {
  const w = await startTranslatedHome();
  await w.tick('it');
  const faithful = w.engine.translate;
  w.engine.translate = (text) => text.replace('[2]', '');
  await w.jobs.drain();
  expect(await w.parkingIn('it')).toMatchObject({
    content: PARKING.answer,
    note: expect.stringContaining('spagnolo'),
  });
  expect(await w.texts()).toMatchObject([{ state: 'missing', hindrance: 'unusable' }]);

  w.engine.translate = faithful;
  await w.editFaq({ visibility: 'guest' });
  await w.jobs.drain();
  expect(w.engine.requests).toHaveLength(1);
  await w.succeed(w.owner.post('/api/translations/retry'));
  await w.jobs.drain();
  expect((await w.parkingIn('it')).content).toBe(`(it) ${PARKING.answer}`);
});

test('an edit retires a translation at once, also one that is on its way', async () => {
  const w = await startTranslatedHome();
  await w.tick('it');
  const waiting = [];
  w.engine.translate = (text) =>
    new Promise((resolve) => waiting.push(() => resolve(`(it) ${text}`)));
  const working = w.jobs.drain();
  await vi.waitUntil(() => waiting.length > 0, 10_000);
  await w.editFaq({ answer: 'Ya no se puede aparcar en la plaza.' });
  expect((await w.parkingIn('it')).content).toBe('Ya no se puede aparcar en la plaza.');

  w.engine.translate = (text) => `(it) ${text}`;
  for (const answer of waiting) answer();
  await working;
  expect((await w.parkingIn('it')).content).toBe('(it) Ya no se puede aparcar en la plaza.');
  await w.editFaq({ answer: 'Ahora se aparca en el garaje.' });
  expect((await w.parkingIn('it')).content).toBe('Ahora se aparca en el garaje.');
  expect(await w.texts()).toMatchObject([{ state: 'stale' }]);
});

test.for(['down', 'slow', 'quota', 'key'])(
  'an engine that is %s costs only the translation, shows under Status, and catches up',
  async (fault) => {
    const w = await startTranslatedHome({ TRANSLATE_TIMEOUT: fault === 'slow' ? '1' : '25' });
    w.engine.fault = fault;
    await w.jobs.drain();
    expect((await w.parkingIn('it')).content).toBe(PARKING.answer);
    expect(await statusOf(w)).toMatchObject({
      engine: 'libretranslate',
      problems: [{ reason: fault }],
      characters: 0,
    });
    expect((await w.succeed(w.owner.get('/api/translations'))).problems).toMatchObject([
      { reason: fault },
    ]);

    w.engine.fault = undefined;
    travel(HOUR);
    await w.jobs.drain();
    expect((await w.parkingIn('it')).content).toBe(`(it) ${PARKING.answer}`);
    expect((await statusOf(w)).problems).toEqual([]);
  },
);

test('a pair that the engine lacks, or a text that it refuses, holds up no other', async () => {
  const long = {
    question: '¿Qué hay cerca?',
    answer: 'Hay muchas cosas que ver. '.repeat(8).trim(),
  };
  const w = await startTranslatedHome({
    faqs: [long, PARKING],
    startEngine: () => startFakeLibreTranslate({ languages: ['es', 'it'], charLimit: 100 }),
  });
  await w.tick('pl', 'it');
  await w.jobs.drain();
  expect(await w.texts()).toMatchObject([
    { state: 'missing', hindrance: 'unusable' },
    { state: 'machine' },
  ]);
  expect((await statusOf(w)).problems).toContainEqual(
    expect.objectContaining({ reason: 'pair', pair: ['es', 'pl'] }),
  );
});

test('an account stops at its daily cap, with room left for the inbox, and goes on the next day', async () => {
  const w = await startTranslatedHome({ RATE_LIMITS: 'on', TRANSLATE_DAILY_CHARACTERS: '140' });
  await w.tick('en', 'it');
  await w.jobs.queueRecurringJobs();
  await w.jobs.drain();
  const states = async () => [(await w.texts('en'))[0].state, (await w.texts('it'))[0].state];
  expect(await states()).toEqual(['machine', 'missing']);
  expect(await statusOf(w)).toMatchObject({ cap: 140, cappedAccounts: 1 });
  const guest = await w.guest(w.qr);
  await guest.ask(ASK_PARKING.it);
  await w.succeed(
    w.owner.post(`/api/inbox/${guest.thread_id}/translate`, { message: 'Hola, ahora voy.' }),
  );

  travel(DAY);
  await w.jobs.drain();
  expect(await states()).toEqual(['machine', 'machine']);
});

test('an engine that is set later takes up what was written before it', async () => {
  const w = await startTranslatedHome({ startEngine: null });
  await w.jobs.queueRecurringJobs();
  await w.jobs.drain();
  const engine = await startFakeLibreTranslate();
  const { jobs } = await startApp({ ...w.settings, ...engine.settings });
  await jobs.queueRecurringJobs();
  await jobs.drain();
  engine.stop();
  expect((await w.parkingIn('it')).content).toBe(`(it) ${PARKING.answer}`);
});
