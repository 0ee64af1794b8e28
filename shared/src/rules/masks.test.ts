import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mask, unmask } from './masks.ts';

test.for([
  ['Check-in is from 3 pm, check-out by 10:30.', 'Check-in is from [1], check-out by [2].'],
  ['It costs €12.50, or 1.200,00 € a month.', 'It costs [1], or [2] a month.'],
  ['Call +34 600 12 34 56 or (555) 010-9999.', 'Call [1] or [2].'],
  ['Open 9–18, on floor 3B.', 'Open [1], on floor [2].'],
  ['See https://a.example/x?y=1, casa.example or me@a.example.', 'See [1], [2] or [3].'],
  ['Type {{doorCode}} and then #.', 'Type [1] and then #.'],
  ['The box opens with 4821# and A12b.', 'The box opens with [1] and [2].'],
  ['As in note [1] and [2].', 'As in note [1] and [2].'],
  ['Network: Casa Sol, password: sunflower', 'Network: [1], password: [2]'],
  ['La contraseña del wifi es girasol.', 'La contraseña del wifi es [1].'],
  ['The password is correct-horse-battery.', 'The password is [1].'],
  ['Das WLAN-Passwort lautet „blaue Stunde“.', 'Das WLAN-Passwort lautet [1].'],
  ['Enter the code 4821 on the keypad.', 'Enter the code [1] on the keypad.'],
  ['For the wifi, type 4821 on the first page.', 'For the wifi, type [1] on the first page.'],
  ['The network is fast enough for calls.', 'The network is fast enough for calls.'],
  ['Contraseña: Sol y Playa. Disfruta.', 'Contraseña: [1]. Disfruta.'],
  ['The network is Casa and the password is sol.', 'The network is [1] and the password is [2].'],
  ['Conéctate a Terraza Alta con la clave del salón.', 'Conéctate a [1] con la clave del salón.'],
  ['The password is on the fridge.', 'The password is on the fridge.'],
  ['NEVER give the code to anyone.', 'NEVER give the code to anyone.'],
  ['Y a-t-il un lave-linge au rez-de-chaussée ?', 'Y a-t-il un lave-linge au rez-de-chaussée ?'],
  [
    "What is the Wi-Fi password? It's on the router.",
    "What is the Wi-Fi password? It's on the router.",
  ],
])('%s leaves as %s', ([text, masked]) => {
  expect(mask(text).text).toBe(masked);
});

test.for([
  'sunflower',
  'It is sunflower.',
  "It's sunflower, in small letters.",
  'sunflower (all small)',
])('under a question on the password, "%s" keeps it', (answer) => {
  expect(mask(answer, 'What is the Wi-Fi password?').hidden).toEqual(['sunflower']);
});

const MASKED = mask('From 15:00, for €20.');

test.for([
  ['Für [2], ab [1].', 'Für €20, ab 15:00.'],
  ['Ab [ 1 ], für [2 ].', 'Ab 15:00, für €20.'],
])('masks may move or gain spaces: %s', ([returned, restored]) => {
  expect(unmask(returned, MASKED)).toBe(restored);
});

test.for(
  Object.entries({
    'is dropped': 'Ab [1].',
    'is doubled': 'Ab [1], für [2] oder [2].',
    'stands in for another': 'Ab [1], für [1].',
    'is invented': 'Ab [1], für [2] und [3].',
    'loses its brackets': 'Ab 1, für [2].',
    'has a new number beside it': 'Ab [1], für [2] je 2 Gäste.',
    'has a new link beside it': 'Ab [1], für [2] auf pay.example.',
    'has a new placeholder beside it': 'Ab [1], für [2] {{doorCode}}.',
    'is all that is left': '[1] [2]',
    'is followed by a ramble': `Ab [1], für [2]${' und so'.repeat(40)}`,
  }),
)('a translation is not used if a mask %s', ([, returned]) => {
  expect(unmask(returned, MASKED)).toBeUndefined();
});

test('whatever the text, no digit leaves, and it comes back as it was', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      'the password is',
      'code:',
      '[',
      ']',
      '[1]',
      '{{a}}',
      '€',
      'pm',
      'www.a.example',
      '"',
      '-',
      '\n',
      '٣',
    ),
    fc.stringMatching(/^[a-zA-Z0-9 .,:#()+]{1,8}$/),
  );
  const text = fc
    .tuple(fc.array(piece, { minLength: 1, maxLength: 12 }), fc.constantFrom('', ' '))
    .map(([pieces, gap]) => pieces.join(gap).trim());
  fc.assert(
    fc.property(text, (original) => {
      const masked = mask(original);
      expect(masked.text.replace(/\[\d+\]/g, '')).not.toMatch(/\p{Nd}/u);
      expect(unmask(masked.text, masked)).toBe(original);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('an answer of full length, made of one hyphenated word, is masked and comes back', () => {
  const text = `password ${'a-'.repeat(2490)}a`;
  expect(unmask(mask(text).text, mask(text))).toBe(text);
});
