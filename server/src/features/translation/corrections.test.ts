import { expect, test } from 'vitest';
import { day } from '../../../test/day.ts';
import { refusal } from '../../../test/start-app.ts';
import { ASK_PARKING, PARKING, startTranslatedHome } from '../../../test/translated-home.ts';

const OWN = ['Dove si parcheggia?', 'In piazza, dalle 9:00 alle 20:00, a 12 € al giorno.'];

test("the host's translation of an FAQ is saved with it, is not marked, and outlives an edit", async () => {
  const w = await startTranslatedHome();
  await w.jobs.drain();
  await w.succeed(w.correct((await w.texts())[0], OWN));
  await w.succeed(w.owner.post('/api/translations/retry'));
  await w.jobs.drain();
  const reply = await w.parkingIn('it');
  expect([reply.content, reply.isMachineTranslated, reply.original]).toEqual([
    OWN[1],
    undefined,
    undefined,
  ]);

  await w.editFaq({ answer: 'Se aparca en el garaje.' });
  await w.jobs.drain();
  expect((await w.parkingIn('it')).content).toBe('(it) Se aparca en el garaje.');
  expect(await w.texts()).toMatchObject([{ state: 'machine', hasStaleCorrection: true }]);
  const [faq] = await w.succeed(w.owner.get(`/api/faq/${w.propertyId}`));
  expect(faq.translations).toEqual({ it: { question: OWN[0], answer: OWN[1], stale: true } });
});

test("the host's translation of an essential goes stale with it, comes back with it, and goes with a copy", async () => {
  const w = await startTranslatedHome({ startEngine: null, faqs: [] });
  const write = (parking) => w.essentials(w.owner, w.propertyId, { parking });
  await write('Se aparca en la calle.');
  await w.succeed(w.correct((await w.texts())[0], ['Si parcheggia in strada.']));
  const guest = await w.guest(w.qr);
  await guest.ask(ASK_PARKING.it);
  const [, reply] = (await guest.history()).messages;
  expect([reply.content, reply.isMachineTranslated, reply.note]).toEqual([
    'Si parcheggia in strada.',
    undefined,
    undefined,
  ]);

  await write('Se aparca en el garaje.');
  expect((await w.parkingIn('it')).content).toBe('Se aparca en el garaje.');
  expect(await w.texts()).toMatchObject([
    { state: 'stale', translation: ['Si parcheggia in strada.'] },
  ]);
  await write('Se aparca en la calle.');
  await w.succeed(
    w.owner.post(`/api/property/${w.propertyId}/duplicate`, { name: 'Copy', location: 'There' }),
  );
  expect(await w.texts()).toMatchObject([{ state: 'host', properties: [{}, {}] }]);
  const { properties } = await w.succeed(w.owner.get('/api/users/export'));
  expect(properties[0].translations).toMatchObject([
    { language: 'it', parts: ['Si parcheggia in strada.'] },
  ]);

  await w.succeed(w.correct((await w.texts())[0], null));
  expect(await w.texts()).toMatchObject([{ state: 'missing' }]);
});

test('a second editor is refused, and so is a correction of words that have changed', async () => {
  const w = await startTranslatedHome({ startEngine: null });
  const [first] = await w.texts();
  await w.succeed(w.correct(first, OWN));
  expect(await w.correct(first, ['Dove?', 'Lì.'])).toMatchObject(refusal(412, 'STALE_VERSION'));
  const [second] = await w.texts();
  await w.editFaq({ answer: 'Se aparca en el garaje.' });
  expect(await w.correct(second, OWN)).toMatchObject(refusal(412, 'STALE_VERSION'));
});

test('a translation cannot carry a secret past the audience of its original', async () => {
  const w = await startTranslatedHome({ startEngine: null, faqs: [] });
  await w.essentials(w.owner, w.propertyId, {
    parking: 'Se aparca en la calle.',
    doorCode: '4821',
    wifiPassword: 'girasol',
  });
  const [text] = await w.texts();
  for (const unsafe of [
    'In strada, poi 48 21.',
    'In strada. {{wifiPassword}}',
    'Il codice del cancello è 7391.',
  ])
    expect(await w.correct(text, [unsafe]), unsafe).toMatchObject(
      refusal(400, 'UNSAFE_TRANSLATION'),
    );
  expect(await w.correct(text, OWN)).toMatchObject(refusal(400, 'INVALID_INPUT'));

  await w.succeed(w.correct(text, ['In strada, per 650 metri.']));
  await w.stay(w.owner, w.propertyId, day(3), day(5), { doorCode: '650' });
  expect((await w.parkingIn('it')).content).toBe('Se aparca en la calle.');
});

test('a shared FAQ is translated once and by its owner, and an override apart from it', async () => {
  const w = await startTranslatedHome({ faqs: [] });
  const [second, third] = [
    await w.home(w.owner, { language: 'es', faqs: [] }),
    await w.home(w.owner, { language: 'es', faqs: [] }),
  ];
  const manager = await w.host('manager');
  await w.appoint(w.owner, manager, second);
  await w.succeed(
    w.owner.post('/api/shared-faqs', { ...PARKING, propertyIds: [w.propertyId, second, third] }),
  );
  await w.editFaq({ answer: 'Aquí se aparca en el garaje.' });
  await w.jobs.drain();

  const [seen, ...others] = await w.texts('it', manager);
  expect([seen.canEdit, seen.properties.map(({ _id }) => _id), others]).toEqual([
    false,
    [second],
    [],
  ]);
  expect(await w.correct(seen, OWN, manager)).toMatchObject(refusal(403, 'FORBIDDEN'));
  await w.succeed(
    w.correct(
      (await w.texts()).find(({ properties }) => properties.length === 2),
      OWN,
    ),
  );
  expect((await w.succeed(w.owner.get('/api/shared-faqs')))[0]).toMatchObject({
    translations: { it: { answer: OWN[1] } },
    overriddenAt: [w.propertyId],
  });
  expect((await w.parkingIn('it')).content).toBe('(it) Aquí se aparca en el garaje.');
});

test("the overview counts each language's texts and conversations", async () => {
  const w = await startTranslatedHome({
    faqs: [PARKING, { question: '¿Hay piscina?', answer: 'Sí, en la azotea.' }],
  });
  await w.tick('it');
  await w.jobs.drain();
  await w.succeed(w.correct((await w.texts())[1], ['C’è la piscina?', 'Sì, sul tetto.']));
  await w.editFaq({ answer: 'Se aparca en el garaje.' });
  await w.parkingIn('it');
  const { languages, isWorking } = await w.succeed(w.owner.get('/api/translations'));
  const of = (code) => languages.find(({ language }) => language === code);
  expect(isWorking).toBe(true);
  expect(of('it')).toMatchObject({
    guests: 1,
    texts: { host: 1, machine: 0, stale: 1, missing: 0 },
  });
  expect(of('pl')).toMatchObject({ guests: 0, texts: { missing: 2 } });
  expect(of('es').texts).toEqual({ host: 0, machine: 0, stale: 0, missing: 0 });
});

test("a browser's translations are checked as an engine's are, and replace none of the host's", async () => {
  const w = await startTranslatedHome({ startEngine: null });
  await w.tick('it', 'nl', 'en');
  const pending = () => w.succeed(w.owner.get('/api/translations/pending'));
  const [{ _id, parts, targets }] = await pending();
  expect([parts[1], targets]).toEqual([
    'En la plaza, de [1] a [2], por [3] al día.',
    ['en', 'it', 'nl'],
  ]);

  await w.succeed(w.correct((await w.texts())[0], OWN));
  const translations = [
    { _id, language: 'en', parts: ['Where to park?', 'On the square, [1] to [2], for [3] a day.'] },
    { _id, language: 'nl', parts: ['Waar?', 'Op het plein, van [1] tot [2].'] },
    { _id, language: 'it', parts: ['Dove?', '[1] [2] e [3]'] },
  ];
  await w.succeed(w.owner.post('/api/translations/pending', { translations }));
  expect(await w.parkingIn('en')).toMatchObject({
    content: 'On the square, 9:00 to 20:00, for 12 € a day.',
    isMachineTranslated: true,
  });
  expect((await w.parkingIn('it')).content).toBe(OWN[1]);
  expect(await pending()).toMatchObject([{ targets: ['nl'] }]);
});

test('the translations of what is deleted go at the next clean-up', async () => {
  const w = await startTranslatedHome({
    faqs: [PARKING, { question: '¿Hay piscina?', answer: 'Sí, en la azotea.' }],
  });
  await w.tick('it');
  await w.jobs.drain();
  await w.succeed(w.owner.post('/api/faq', { propertyId: w.propertyId, questions: [PARKING] }));
  await w.jobs.queueRecurringJobs();
  await w.jobs.drain();
  expect(await w.db.selectFrom('translations').select('parts').execute()).toEqual([
    { parts: expect.stringContaining('plaza') },
  ]);
});
