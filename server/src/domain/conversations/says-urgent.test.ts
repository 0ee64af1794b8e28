import { expect, test } from 'vitest';
import { saysUrgent } from './says-urgent.ts';

test.for([
  'URGENT!!',
  'No hot water, urgent',
  'The heating does not work and it is urgent',
  'Es ist dringend',
  'heating not working urgent',
  'Es eilt!',
  'Het heeft spoed',
  "This can't wait until 8",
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
  'Geen spoed',
  'Where is the nearest urgent care?',
  'Où sont les urgences ?',
  "We can't wait to arrive",
  'To nic pilnego',
  'Is there a detergent?',
])('"%s" is not', (text) => expect(saysUrgent(text)).toBe(false));
