import { expect, test } from 'vitest';
import { readPropertySheet } from './read-property-sheet.ts';

async function read(title, cell) {
  const { properties, warnings } = await readPropertySheet(
    Buffer.from(`Name,"${title}"\nHeron,"${cell}"`),
    'a.csv',
  );
  const values = Object.entries(properties[0].details ?? {}).map(([name, { value, note }]) => [
    name,
    note ? [value, note.text] : value,
  ]);
  return { details: Object.fromEntries(values), problems: warnings.map(({ key }) => key) };
}

const euros = (amount) => ({ amount, currency: 'EUR' });
const NIGHT = { from: '22:00', until: '08:00' };

test.for([
  ['Hair dryer', 'Yes', { hairDryer: 'yes' }],
  ['SECADOR DE PELO', 'sí', { hairDryer: 'yes' }],
  ['Aufzug', 'nein', { lift: 'no' }],
  ['Crib', '✓', { cot: 'yes' }],
  ['Iron', 'TRUE', { iron: 'yes' }],
  ['Iron', 'yes: in the hall, top shelf', { iron: ['yes', 'in the hall, top shelf'] }],
  ['Iron', 'Yes (ask us)', { iron: ['yes', 'ask us'] }],
  ['Iron', 'yes, in the hall', { iron: ['yes', 'in the hall'] }],
  ['Iron', 'n/a', {}],
  ['Iron', '-', {}],
  ['Wi-Fi', 'yes', { wifi: 'yes' }],
  ['Amenities', 'Wi-Fi, dishwasher; BBQ', { wifi: 'yes', dishwasher: 'yes', barbecue: 'yes' }],
  ['Pets', 'on request - small dogs', { pets: ['onRequest', 'small dogs'] }],
  ['Smoking', 'Outside only', { smoking: 'outside' }],
  ['Quiet hours', '22:00-08:00', { quietHours: NIGHT }],
  ['Quiet hours', '10 pm to 8 am', { quietHours: NIGHT }],
  ['Quiet hours', '22h - 8h', { quietHours: NIGHT }],
  ['Sleeps', '4 guests', { maxGuests: 4 }],
  ['Floor', 'Ground', { floor: 0 }],
  ['Floor', '3rd', { floor: 3 }],
  ['Parking type', 'no', { parkingKind: 'none' }],
  ['Parking price', 'Free', { parkingPrice: euros(0) }],
  ['Tourist tax', '2,50 €', { touristTax: euros(2.5) }],
  ['Tourist tax', 'eur 2.5', { touristTax: euros(2.5) }],
  ['Parking price', '12 €/día', { parkingPrice: euros(12) }],
  ['Tourist tax', '€2 per person per night', { touristTax: euros(2) }],
  ['Equipamiento', 'horno, sin piscina', { oven: 'yes', pool: 'no' }],
  ['Bin days', 'Mon, Thu', { binDays: [1, 4] }],
  ['Bin days', 'Tuesdays and Fridays: before seven', { binDays: [[2, 5], 'before seven'] }],
  ['Bin days', 'Di/Do', { binDays: [2, 4] }],
])('%s: %s', async ([title, cell, details]) => {
  expect(await read(title, cell)).toEqual({ details, problems: [] });
});

test.for([
  ['Iron', 'maybe', 'badYesNo'],
  ['Pets', 'small dogs', 'badPermission'],
  ['Quiet hours', '10-7', 'badHours'],
  ['Sleeps', '4-6', 'badNumber'],
  ['Tourist tax', '2.50', 'badPrice'],
  ['Tourist tax', '$3', 'badPrice'],
  ['Parking price', '1.200 €', 'badPrice'],
  ['Parking price', '2 €/hour', 'badPrice'],
  ['Bin days', 'Mon-Fri', 'badDays'],
  ['Bin days', 'ma', 'badDays'],
  ['Amenities', 'Helipad', 'unknownAmenity'],
])('%s: %s is left out, with the reason', async ([title, cell, problem]) => {
  expect(await read(title, cell)).toEqual({ details: {}, problems: [problem] });
});
