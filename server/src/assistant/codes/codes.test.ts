import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { looksLikeDoorCode } from './guess-codes.ts';
import { KnownCodes, replaceSpans } from './known-codes.ts';

const blanked = (code, text) => replaceSpans(text, new KnownCodes([code]).find(text), '_');

test.for([
  ['7395', 'Try 7395 and then the tick button', 'Try _ and then the tick button'],
  ['7395', 'Try 73 95, 7-3-9-5, 73 then 95 or ７３９５#', 'Try _, _, _ or _#'],
  ['7395', 'seven three nine five / siete, tres, nueve, cinco', '_ / _'],
  ['0417#', 'use 0417# or code0417', 'use _ or code_'],
  ['14-27-09', '142709', '_'],
  ['B5530', 'b 5530, or just 5530', '_, or just _'],
  ['Gate 1234, door 56 78', 'The door is 5678, the gate 1234', 'The door is _, the gate _'],
  ['Heron', 'Spell HERON', 'Spell _'],
])('the stored code %s is found in "%s"', ([code, text, expected]) => {
  expect(blanked(code, text)).toBe(expected);
});

test.for([
  ['7395', 'Call 07395123456, or 73 guests at 95'],
  ['4821', 'Call 305 555 4821 or +44 20 4821 0000'],
  ['1500', 'From 15:00, for 1500 €'],
  ['n/a', 'N/A'],
])('the stored code %s is not in "%s"', ([code, text]) => {
  expect(blanked(code, text)).toBe(text);
});

test('a code is found however it is spaced', () => {
  const gap = fc.constantFrom('', ' ', '-', ' - ', '.', ', ', '/', '\u00a0', '\n', '\u200b');
  const digits = fc.array(fc.tuple(fc.nat(9), gap), { minLength: 4, maxLength: 8 });
  fc.assert(
    fc.property(digits, (typed) => {
      const code = typed.map(([digit]) => digit).join('');
      expect(blanked(code, `Use ${typed.flat().join('')} here`)).not.toMatch(/\d/);
    }),
    { seed: 15 },
  );
});

test.for([
  ['How do we get in?', 'The key safe is by the door. The code is 4821.', true],
  ['Door code', '0417#', true],
  ['What is the access code?', '4821', true],
  ['Arriving', 'Door code:4821', true],
  ['Open the door', 'Press 4821#', true],
  ['¿Cómo entramos?', 'Marcad el código 7 3 0 5 en el portal.', true],
  ['Arrivée', 'Le digicode est 25A18.', true],
  ['Schlüssel', 'Der Code für den Tresor lautet 889900.', true],
  ['Garage code', '14\u00a027\u201109', true],
  ['Bikes', 'the padlock is 2468', true],
  ['Hello?', "It's 9911#, then push hard", true],
  ['It is stuck', 'Try 7395 and then the tick button', true],
  ['', 'Garage, code 7788', true],
  ['Wi-Fi and door', 'The Wi-Fi is Fern. The door code is 2024.', true],
  ['Arrivo', 'Il codice del portone è 4821.', true],
  ['Chegada', 'O código da porta é 4821.', true],
  ['Aankomst', 'De code van het sleutelkluisje is 4821.', true],
  ['Przyjazd', 'Kod do drzwi to 4821.', true],
  ['Wi-Fi', 'The router is by the door. The code is 20240101.', false],
  ['Lost key', 'A new keypad fob costs 150 euros. Call +44 7700 900123.', false],
  ['Door', 'We text you the code by 15:00.', false],
  ['Arrival', 'Enter by the blue door of 1420 Ocean Avenue.', false],
  ['Llegada', 'La puerta está en Calle Mayor 128, 28013 Madrid.', false],
  ['Shop', 'The one by the gate is open 0800-2000.', false],
  ['Alarm', 'If the smoke alarm sounds, leave by the door and dial 112.', false],
])('%s / %s looks like a door code: %s', ([question, answer, expected]) => {
  expect(looksLikeDoorCode(question, answer)).toBe(expected);
});

test('the guess keeps its figures on texts that it was not tuned on', () => {
  const file = new URL('../../../eval/door-codes/held-out.json', import.meta.url);
  const flagged = JSON.parse(readFileSync(file)).filter(([, , ...faq]) =>
    looksLikeDoorCode(...faq),
  );
  const found = flagged.filter(([, holdsCode]) => holdsCode).length;
  expect(found).toBeGreaterThanOrEqual(149);
  expect(flagged.length - found).toBeLessThanOrEqual(15);
});
