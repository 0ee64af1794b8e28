import { expect, test } from 'vitest';
import { saysUrgent } from './says-urgent.ts';

test.for([
  'URGENT!!',
  'No hot water, urgent',
  'The heating does not work and it is urgent',
  'Es ist dringend',
  'Pilne: nie ma prądu',
  "C'est urgent",
])('"%s" is urgent', (text) => expect(saysUrgent(text)).toBe(true));

test.for([
  'Not urgent, but is there an iron?',
  "It isn't that urgent",
  'No es urgente',
  "Rien d'urgent",
  'Nicht so dringend',
  'Non è urgente',
  'Não é urgente',
  'Niet dringend',
  'To nic pilnego',
  'Is there a detergent?',
])('"%s" is not', (text) => expect(saysUrgent(text)).toBe(false));
