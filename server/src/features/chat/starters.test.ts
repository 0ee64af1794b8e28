import de from '@porchlight/shared/i18n/widget/de.json';
import en from '@porchlight/shared/i18n/widget/en.json';
import es from '@porchlight/shared/i18n/widget/es.json';
import fr from '@porchlight/shared/i18n/widget/fr.json';
import { STARTERS } from '@porchlight/shared/rules/needs';
import { expect, test } from 'vitest';
import { startWithHome } from '../../../test/start-app.ts';

const FAQS = [
  { question: 'Salida', answer: 'El check-out es antes de las 11:00.' },
  { question: 'Llegada', answer: 'El check-in es a partir de las 16:00.' },
  { question: 'Aparcamiento', answer: 'Hay una plaza en el patio.' },
  { question: '¿Hay piscina?', answer: 'Sí, de junio a septiembre.' },
];
const TOUR = { name: 'Vineyard tasting', description: 'Five wines.', price: { amount: 35 } };

async function start(fields) {
  const w = await startWithHome(fields);
  const addTour = () =>
    w.succeed(w.owner.post('/api/tours/services', { ...TOUR, propertyIds: [w.propertyId] }));
  const starters = async () => (await (await w.guest(w.qr)).get('/ai/open')).body.starters;
  return { ...w, addTour, starters, ask: async (text) => (await w.guest(w.qr)).ask(text) };
}

test('every chip finds what is behind it, in every language', async () => {
  const w = await start({ faqs: FAQS, contactPhone: '+34 600 123 456' });
  await w.addTour();
  expect(await w.starters()).toEqual(STARTERS);
  for (const texts of [en, es, fr, de]) {
    const replies = {};
    for (const starter of STARTERS) replies[starter] = await w.ask(texts[`chip.${starter}`]);
    expect(replies).toMatchObject({
      checkIn: { response: FAQS[1].answer },
      parking: { response: FAQS[2].answer },
      amenities: { sources: [{ question: FAQS[3].question }] },
      tours: { outcome: 'tour' },
      contact: { response: expect.stringContaining('+34600123456'), escalated: false },
    });
  }
});

test('a chip with nothing behind it is not shown, and its words fetch the host', async () => {
  const w = await start({ faqs: [FAQS[2]] });
  expect(await w.starters()).toEqual(['parking']);
  expect(await w.ask(en['chip.contact'])).toMatchObject({ outcome: 'host', escalated: true });
  await w.essentials(w.owner, w.propertyId, { checkIn: '15:00' });
  expect(await w.starters()).toEqual(['checkIn', 'parking']);
});

test('a wish to reach the host gets neither the door code nor the address', async () => {
  const w = await start({ contactPhone: '+34 600 123 456' });
  await w.essentials(w.owner, w.propertyId, { address: '1 Test Lane', access: 'Use the key box.' });
  for (const text of ['How do I get in touch with you?', "What's your phone number?"])
    expect((await w.ask(text)).response).toMatch(/^You can reach \w+ on \+34600123456\.$/);
});

test('a tour is found by its name', async () => {
  const w = await start();
  await w.addTour();
  for (const text of ['How much is the vineyard tasting?', 'vineyards?'])
    expect((await w.ask(text)).outcome).toBe('tour');
});
