import { expect, test } from 'vitest';
import { sectionOf } from './sections.ts';

test.for([
  ['Where is the key?', 'In the key safe by the door.', 'arrival'],
  ['¿Dónde se tira la basura?', 'En la esquina.', 'rubbish'],
  ['Wie funktioniert die Heizung?', 'Mit dem Regler im Flur.', 'comfort'],
  ['Czy można palić?', 'Tylko w ogrodzie.', 'rules'],
  ['Lave-vaisselle', 'Les tablettes sont sous l’évier.', 'kitchen'],
  ['Our tip', 'The best restaurant for dinner is the trattoria on the square.', 'area'],
  ['Zorp', 'Blix.', 'other'],
])('"%s" falls into its section', ([question, answer, section]) => {
  expect(sectionOf({ question, answer })).toBe(section);
});
