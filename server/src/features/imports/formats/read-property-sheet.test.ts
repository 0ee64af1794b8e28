import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPropertySheet } from './read-property-sheet.ts';

const fixture = (name) =>
  readFileSync(new URL(`../../../../test/imports/${name}`, import.meta.url));
const read = (content) => readPropertySheet(Buffer.from(content), '');

test("reads the console's template", async () => {
  expect(await read(fixture('properties.csv'))).toEqual({
    properties: [
      {
        row: 2,
        name: 'Casa Almendro',
        propertyType: 'Cottage',
        location: 'Calle del Río 7, Ronda',
        country: 'ES',
        timeZone: 'Europe/Madrid',
        language: 'es',
        checkIn: '15:00',
        checkOut: '11:00',
        wifiName: 'Almendro',
        wifiPassword: '00998877',
        access: 'Key box by the gate',
        doorCode: '0042',
        parking: 'In the yard',
        contactName: 'Inés Roldán',
        contactPhone: '+34 600 000 001',
        calendarUrls: ['https://calendar.example/a.ics', 'https://calendar.example/b.ics'],
      },
      {
        row: 3,
        name: 'Haus Möwe',
        propertyType: 'Apartment',
        location: 'Deichweg 2, Husum',
        country: 'DE',
        timeZone: 'Europe/Berlin',
        language: 'de',
        checkIn: '15:00',
        checkOut: '10:30',
        calendarUrls: [],
      },
    ],
    warnings: [],
  });
});

test('reads a French workbook with time cells and a formatted code', async () => {
  expect(await read(fixture('properties.xlsx'))).toEqual({
    properties: [
      {
        row: 2,
        name: 'Les Tilleuls',
        location: '3 rue Haute, Uzès',
        country: 'FR',
        checkIn: '16:30',
        checkOut: '10:00',
        doorCode: '0815',
        calendarUrls: ['webcal://calendar.example/t.ics'],
      },
    ],
    warnings: [{ key: 'unknownColumn', values: { column: 'Ménage' } }],
  });
});

test.for([
  ['Check-in', '3:30 p.m.', { checkIn: '15:30' }],
  ['Check-in', '12 am', { checkIn: '00:00' }],
  ['Anreise', 'ab 15.30 Uhr', { checkIn: '15:30' }],
  ['Salida', 'mediodía', { checkOut: '12:00' }],
  ['Pays', 'Royaume-Uni', { country: 'GB' }],
  ['Land', 'ÖSTERREICH', { country: 'AT' }],
  ['Idioma', 'fr-CA', { language: 'fr' }],
  ['Zeitzone', 'america/new york', { timeZone: 'America/New_York' }],
])('understands %s: %s', async ([title, text, expected]) => {
  expect((await read(`Name;${title}\nHeron;${text}`)).properties).toMatchObject([expected]);
});

test('warns of what it leaves out', async () => {
  const { properties, warnings } = await read(
    'Name,Check-in,Country,Language,Time zone,iCal\nHeron,3,Narnia,Klingon,EST,soon\n,15h\nTotal',
  );
  expect(properties).toEqual([{ row: 2, name: 'Heron', calendarUrls: [] }]);
  expect(warnings.map(({ key }) => key)).toEqual([
    'badTime',
    'badCountry',
    'badLanguage',
    'badTimeZone',
    'badCalendar',
    'rowWithoutName',
    'totalRow',
  ]);
});

test.for([
  ['noNameColumn', 'Heron,Cottage'],
  ['noProperties', 'Name,Type'],
  ['tooManyProperties', `Name\n${'Heron\n'.repeat(501)}`],
  ['notASheet', fixture('manual.docx')],
])('refuses with %s', async ([key, content]) => {
  await expect(read(content)).rejects.toMatchObject({ note: { key } });
});
