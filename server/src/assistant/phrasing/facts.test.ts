import { expect, test } from 'vitest';
import { unsupportedFacts } from './facts.ts';

const SOURCE =
  'Check-in is from 3 pm, and checkout by 10:30. Parking for two cars is £12.50. Gate 0417, password sunny-side. Call +44 7700 900123 or see https://example.com/Map.';

test.for([
  ['de', 'Ab 15 Uhr, Abreise bis 10.30 Uhr.'],
  ['fr', 'Dès 15h, départ à 10h30, pour deux voitures.'],
  ['es', 'Desde las 15:00 o las 3 de la tarde, por 12,50 libras.'],
  [
    'en',
    'From 3 p.m. The password is sunny-side. Call +447700900123, or see https://example.com/Map',
  ],
])('in %s, "%s" is supported', ([language, text]) => {
  expect(unsupportedFacts(text, language, SOURCE)).toEqual([]);
});

test.for([
  'From 3 am.',
  'By 10:00.',
  'It is €12.50.',
  'It is £12.',
  'Three cars fit at 4.',
  'Eight cars fit.',
  'Gate 417.',
  'Gate 0417#.',
  'The password is sunnyside.',
  'Call +44 7700 900124.',
  'See https://example.com/map.',
  'Book at other.example.com.',
])('"%s" is not', (text) => {
  expect(unsupportedFacts(text, 'en', SOURCE)).not.toEqual([]);
});
