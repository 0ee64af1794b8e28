import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from './decode-text.ts';

const TEXTS = [
  'Name\nMöwe',
  'Q,A\nCafé?,5 €',
  '¿Cuna?;Sí, está aquí',
  'Clé ?\tSous l’œuf',
  'Door,0042',
];

test.for([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['utf-16le', false],
  ['utf-16be', false],
  ['windows-1252', false],
])('reads short texts in %s (byte-order mark: %s)', ([encoding, addBOM]) => {
  expect(TEXTS.map((text) => decodeText(iconv.encode(text, encoding, { addBOM })))).toEqual(TEXTS);
});

test.for(['utf8', 'latin1'])('reads a first accent far into a %s file', (encoding) => {
  const text = `${'Plain words. '.repeat(30_000)}Café au lait`;
  expect(decodeText(Buffer.from(text, encoding)).slice(-12)).toBe('Café au lait');
});
