import { expect, test } from 'vitest';
import { passwordStrength } from './account.ts';

test('a password earns a point each for length, a capital, a digit and a sign', () => {
  expect(['abc', 'abcdefgh', 'Abcdefgh', 'Abcdefg1', 'Abcdef1!'].map(passwordStrength)).toEqual([
    0, 1, 2, 3, 4,
  ]);
});
