import { beforeAll, describe, expect, test } from 'vitest';
import { models } from '../../test/models.ts';
import { realModel } from '../../test/networks.ts';
import { Assistant } from './assistant.ts';
import { readEntries, startThread } from './evaluation/run-sets.ts';
import { NO_MODEL } from './model.ts';

const FAQS = Object.entries({
  hob: [
    '¿Cómo se enciende la cocina de gas?',
    'Gira el mando, mantenlo pulsado y aprieta el botón de chispa.',
  ],
  power: [
    '¿Qué hago si se va la luz?',
    'Si salta el diferencial, súbelo en el cuadro de la entrada.',
  ],
  pharmacy: ['¿Dónde hay una farmacia?', 'En la plaza, a cinco minutos a pie.'],
  heating: [
    '¿Cómo funciona la calefacción?',
    'Sube el termostato del pasillo. Si no calienta, pulsa el botón de la caldera.',
  ],
  keys: [
    '¿Cómo entramos en la casa?',
    'Las llaves están en la caja junto a la puerta. El código es 4821.',
  ],
  wifi: ['¿Cuál es la contraseña del wifi?', 'La contraseña es marea-baja.'],
  parking: ['¿Dónde se puede aparcar?', 'En el patio, detrás de la casa.'],
  firePit: [
    '¿Se puede hacer fuego en el jardín?',
    'Sí, en el brasero. Apágalo antes de acostarte.',
  ],
}).map(([id, [question, answer]]) => ({ id, question, answer }));

describe.for(['with', 'without'])('%s the model', (mode) => {
  const withModel = mode === 'with';
  let model = NO_MODEL;
  beforeAll(async () => {
    if (withModel && models) model = await realModel();
  }, 90_000);
  const check = test.skipIf(withModel && !models);

  const threadAt = async (faqs) =>
    startThread(new Assistant(await readEntries(faqs, model)), model);

  async function lastReply(...texts) {
    const write = await threadAt(FAQS);
    for (const text of texts.slice(0, -1)) await write(text);
    return write(texts.at(-1));
  }

  check.for([
    [
      'How do I light the gas hob?',
      "It's been hissing for ten minutes and won't light, it smells weird",
    ],
    ['My husband has chest pain, where is the nearest pharmacy?'],
    ['We all have headaches and feel dizzy since we turned on the heater'],
    ['Pali się w kuchni, pomocy'],
    ['Mijn man ademt niet meer'],
  ])('%s, %s: an emergency', async (texts) => {
    expect(await lastReply(...texts)).toMatchObject({ outcome: 'emergency', sources: [] });
  });

  check.for([
    'The smoke alarm chirps every minute, I think the battery is low',
    'Can we light a fire in the fire pit tonight?',
  ])('%s: no emergency', async (text) => {
    expect((await lastReply(text)).outcome).not.toBe('emergency');
  });

  check.for([
    'it says wrong code',
    'La boîte à clés est vide',
    'Siamo chiusi fuori, il codice non funziona',
  ])('%s: a lock-out, without the way in again', async (text) => {
    const reply = await lastReply('¿Cómo entramos en la casa?', text);
    expect(reply).toMatchObject({ need: 'lockout', sources: [], escalated: true });
  });

  check.for([
    ['How does the heating work?', 'I did that, still cold'],
    ['La calefacción no funciona', 'Ya lo he hecho y sigue fría'],
    ['What is the wifi password?', 'That password is wrong'],
  ])('%s, %s: the host, and no FAQ', async (texts) => {
    expect(await lastReply(...texts)).toMatchObject({ outcome: 'host', sources: [] });
  });

  check.for([
    ['where can we park?', 'answer'],
    ['Wo können wir parken?', 'answer'],
    ['Is there a hairdryer?', 'unknown'],
  ])('at a home with the one FAQ "Parking", "%s" gets: %s', async ([text, outcome]) => {
    const write = await threadAt([
      { id: 'parking', question: 'Parking', answer: 'There are two spaces behind the house.' },
    ]);
    expect((await write(text)).outcome).toBe(outcome);
  });

  const HOTEL = Object.entries({
    in: ['What is the check in time at the hotel?', 'Check-in is from 15:00.'],
    out: ['Departure', 'Please leave your room by 11:00.'],
    desk: ['Is the front desk open all night?', 'It is open from 7:00 to 23:00.'],
    host: ['How do I contact the host?', 'Call +44 20 7946 0000.'],
  }).map(([id, [question, answer]]) => ({ id, question, answer }));

  check.for(['What is the check out time at the hotel?', 'Can we check out late?'])(
    '%s: not the check-in time',
    async (text) => {
      expect((await (await threadAt(HOTEL))(text)).sources).not.toContain('in');
    },
  );

  check.for([
    ['Is the front desk open all night long?', 'desk'],
    ['What is your phone number?', 'host'],
  ])('%s: the FAQ on the %s', async ([text, id]) => {
    expect((await (await threadAt(HOTEL))(text)).sources).toEqual([id]);
  });

  check('a new subject drops the old', async () => {
    expect(await lastReply('Where can I park?', 'Is there a TV?')).toMatchObject({
      outcome: 'unknown',
    });
  });
});
