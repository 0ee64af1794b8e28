import { expect, test } from 'vitest';
import { startApertium } from '../../../test/apertium-server.ts';
import { startTranslatedHome } from '../../../test/translated-home.ts';

const KEPT = [
  'Casa Lola',
  'girasol',
  '9:00',
  '20:00',
  '12,50 €',
  '+34 600 123 456',
  'https://a.example/mapa?x=1',
];

test.skipIf(!process.env.TEST_APERTIUM)(
  'a real engine translates the words, and gives every mask back',
  async () => {
    const answer = `En la plaza, de ${KEPT[2]} a ${KEPT[3]}, por ${KEPT[4]} al día.\n\nLlama al ${KEPT[5]} o mira ${KEPT[6]}. La red es {{wifiName}} y la contraseña es girasol.`;
    const w = await startTranslatedHome({
      startEngine: startApertium,
      faqs: [{ question: '¿Dónde se puede aparcar?', answer }],
    });
    await w.essentials(w.owner, w.propertyId, { wifiName: 'Casa Lola' });
    await w.jobs.drain();

    const { content, isMachineTranslated } = await w.parkingIn('en');
    expect(isMachineTranslated).toBe(true);
    expect(content).toMatch(/square.*\n\n.*password/);
    expect(KEPT.filter((it) => content.split(it).length !== 2)).toEqual([]);
    expect(KEPT.filter((it) => w.sent().includes(it))).toEqual([]);
    expect((await w.parkingIn('it')).language).toBe('es');
  },
);
