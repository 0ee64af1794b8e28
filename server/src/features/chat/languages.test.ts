import { BUTTON_TEXTS } from '@porchlight/shared/i18n/button-texts';
import { LANGUAGES } from '@porchlight/shared/i18n/languages';
import { serverText } from '@porchlight/shared/i18n/server-texts';
import { expect, test } from 'vitest';
import { FAQS } from '../../../test/actors.ts';
import { refusal, startWithHome, travel } from '../../../test/start-app.ts';
import { MINUTE } from '../../db/time.ts';

const SPANISH = [
  {
    question: '¿Dónde se puede aparcar?',
    answer: 'En la plaza, delante de la casa.',
    visibility: 'public',
  },
  {
    question: '¿Dónde se tira la basura?',
    answer: 'En los contenedores de la esquina.',
    visibility: 'public',
  },
];
const start = () => startWithHome({ language: 'es', country: 'ES', faqs: SPANISH });

test('a cry for help is answered in its own language, whichever the interface has', async () => {
  const w = await start();
  for (const [language, text] of [
    ['nl', 'Mijn man ademt niet meer'],
    ['it', 'Aiuto, c’è un incendio in cucina'],
    ['pt', 'O meu pai não respira'],
    ['pl', 'Mój mąż nie oddycha'],
    ['de', 'Es brennt!'],
    ['fr', 'Au feu !'],
  ]) {
    const { response, outcome } = await (await w.guest(w.qr)).ask(text, { language: 'en' });
    expect(outcome, text).toBe('emergency');
    expect(response).toContain(serverText(language, 'reply.emergency', { number: '112' }));
  }
});

test('in each language, the chips mean their button, and the essentials need no translation', async () => {
  const w = await startWithHome({ language: 'es', faqs: [] });
  await w.essentials(w.owner, w.propertyId, {}, { details: { parkingKind: { value: 'garage' } } });
  const said = new Set();
  for (const language of LANGUAGES) {
    const run = await (await w.guest(w.qr)).ask(BUTTON_TEXTS[language].parking, { language });
    expect(run).toMatchObject({ outcome: 'answer', messages: [{ language }, { language }] });
    expect(run.messages[1].note).toBeUndefined();
    said.add(run.response);
  }
  expect(said.size).toBe(LANGUAGES.length);
});

test('a word that belongs to no language, and a tapped suggestion, keep the language of the conversation', async () => {
  const w = await start();
  const guest = await w.guest(w.qr);
  await guest.ask('Buonasera, dove possiamo parcheggiare la macchina?', { language: 'en' });
  for (const text of ['Wifi?', 'ok', '4821', '👍'])
    expect((await guest.ask(text, { language: 'en' })).messages[0].language, text).toBe('it');

  const [, bins] = await w.succeed(w.owner.get(`/api/faq/${w.propertyId}`));
  const [asked, reply] = (await guest.ask(bins.question, { faqId: bins._id })).messages;
  expect(asked.language).toBe('it');
  expect(reply).toMatchObject({
    language: 'es',
    note: serverText('it', 'reply.original', { language: 'spagnolo' }),
  });
  expect((await guest.ask('Where do the bins go?')).messages[0].language).toBe('en');
});

test('a guest in another language gets English, and nobody is told that they wrote one of ours', async () => {
  const w = await start();
  for (const text of [
    'Hej! Var kan vi parkera bilen i natt?',
    'Где можно припарковаться?',
    '停车场在哪里',
  ]) {
    const [asked, reply] = (
      await (await w.guest(w.qr)).ask(text, { language: 'es', askHost: true })
    ).messages;
    expect(asked.isOtherLanguage, text).toBe(true);
    expect(reply.content).toContain(serverText('en', 'handover.routine'));
  }
  const { threads } = await w.succeed(w.owner.get('/api/inbox'));
  expect(threads.map(({ isOtherLanguage }) => isOtherLanguage)).toEqual([true, true, true]);
  expect(await w.succeed(w.owner.get('/api/dashboard/insights'))).toMatchObject({
    languages: [],
    otherLanguages: 3,
  });
  expect((await w.succeed(w.owner.get('/api/translations'))).otherGuests).toBe(3);
});

test('a host who writes in none of our languages is not said to have written one', async () => {
  const faq = { ...FAQS[0], answer: 'Ni kan parkera bilen på gruset bredvid huset.' };
  const w = await startWithHome({
    faqs: [{ ...faq, question: 'Var kan vi parkera?', phrasings: [faq.question] }],
  });
  const { messages } = await (await w.guest(w.qr)).ask(faq.question);
  expect(messages[1].note).toBe(serverText('en', 'reply.originalOther'));
});

test('mail to a guest is in their language, and an account keeps to the languages of the console', async () => {
  const w = await start();
  const guest = await w.guest(w.qr);
  await guest.ask('Dzień dobry, czy mogę porozmawiać z gospodarzem?');
  await guest.post('/ai/conversation/email', {
    thread_id: guest.thread_id,
    email: 'ola@example.com',
  });
  await w.owner.post(`/api/inbox/${guest.thread_id}/reply`, { message: 'Claro que sí.' });
  travel(MINUTE);
  await w.jobs.drain();
  expect((await w.lastMail('ola@example.com')).subject).toBe(
    serverText('pl', 'guestMail.subject', { property: 'Test Cottage' }),
  );
  expect(await w.owner.put('/api/users/profile', { language: 'pl' })).toMatchObject(
    refusal(400, 'INVALID_INPUT'),
  );
});
