import { expect, test } from 'vitest';
import { passwordStrength } from './account.ts';
import { looksLikeDoorCode } from './door-code.ts';

test.for([
  ['How do we get in?', 'The key safe is by the door. The code is 4821.', true],
  ['Door code', '0417#', true],
  ['What is the access code?', '4821', true],
  ['Arriving', 'Door code:4821', true],
  ['Open the door', 'Press 4821#', true],
  ['¿Cómo entramos?', 'Marcad el código 7 3 0 5 en el portal.', true],
  ['Arrivée', 'Le digicode est 25A18.', true],
  ['Schlüssel', 'Der Code für den Tresor lautet 889900.', true],
  ['Wi-Fi', 'The router is by the door. The code is 20240101.', false],
  ['Lost key', 'A new keypad fob costs 150 euros. Call +44 7700 900123.', false],
  ['Door', 'We text you the code by 15:00.', false],
])('%s / %s looks like a door code: %s', ([question, answer, expected]) => {
  expect(looksLikeDoorCode(question, answer)).toBe(expected);
});

test('a password earns a point each for length, a capital, a digit and a sign', () => {
  expect(['abc', 'abcdefgh', 'Abcdefgh', 'Abcdefg1', 'Abcdef1!'].map(passwordStrength)).toEqual([
    0, 1, 2, 3, 4,
  ]);
});
