import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { readStaySheet } from './read-stay-sheet.ts';
import { writeSheet } from './write-sheet.ts';

const read = (content) => readStaySheet(Buffer.from(content), 'stays.csv');
const refusalOf = (content) => read(content).catch(({ note }) => note);
const notes = ({ warnings }) => warnings.map(({ key, values }) => [values.row, key]);
const dates = { checkIn: '2027-03-10', checkOut: '2027-03-14' };

test("reads Airbnb's export, and skips what is no booking", async () => {
  const sheet =
    await read(`"Confirmation code","Status","Guest name","Contact","# of adults","Start date","End date","Listing","Earnings"
"HMABCD1234","Confirmed","Mara Quill","+44 7700 900123","2","3/10/2027","3/14/2027","Sunny loft","€410.00"
"HMEFGH5678","Canceled by guest","Tom Reed","","1","4/1/2027","4/3/2027","Sunny loft","€0.00"`);
  expect(sheet.stays).toEqual([
    {
      row: 2,
      ...dates,
      property: 'Sunny loft',
      guestName: 'Mara Quill',
      guestPhone: '+44 7700 900123',
      bookingCode: 'HMABCD1234',
    },
  ]);
  expect(notes(sheet)).toEqual([[3, 'stayCancelled']]);
});

test("reads Booking.com's columns from a workbook", async () => {
  const rows = [
    ['Book number', 'Guest name(s)', 'Check-in', 'Check-out', 'Status', 'Phone number'],
    ['4012345678', 'Mara Quill', '2027-03-10', '2027-03-14', 'ok', ''],
    ['4012345679', 'Tom Reed', '2027-03-20', '2027-03-21', 'no_show', ''],
  ];
  const sheet = await read(await buffer(await writeSheet('Stays', rows, 'xlsx')));
  expect(sheet.stays).toEqual([
    { row: 2, ...dates, guestName: 'Mara Quill', bookingCode: '4012345678' },
  ]);
});

test.each([
  'First name;Last name;ARRIVAL;Departure;Email;Language;Door code',
  'Nombre;Apellidos;Entrada;Salida;Correo electrónico;Idioma;Código de puerta',
  'Prénom;Nom;Arrivée;Départ;Courriel;Langue;Digicode',
  'Vorname;Name;Anreise;Abreise;E-Mail;Sprache;Türcode',
])('reads the header %s below a title', async (header) => {
  const row = 'Mara;Quill;10.03.2027;14.03.2027;Mara <Mara@Example.com>;Deutsch;0042';
  expect(await read(`Spring\n\n${header}\n;;;\n${row}`)).toEqual({
    stays: [
      {
        row: 5,
        ...dates,
        guestName: 'Mara Quill',
        guestEmail: 'mara@example.com',
        language: 'de',
        doorCode: '0042',
      },
    ],
    warnings: [],
  });
});

test.each([
  ['2027/3/10', undefined],
  ['20270310', undefined],
  ['46456', undefined],
  ['10.03.27', undefined],
  ['10-Mar-27', undefined],
  ['Wednesday, March 10th, 2027', undefined],
  ['10 de marzo de 2027', undefined],
  ['mer. 10 mars 2027 à 16h30', '16:30'],
  ['Mi., 10. März 2027 um 16.30 Uhr', '16:30'],
  ['Mar 10, 2027 4:30 PM', '16:30'],
  ['2027-03-10T16:30:00.000', '16:30'],
  ['2027-03-10 00:00:00', undefined],
  ['2027-03-10T00:00:00Z', undefined],
])('reads %s as 10 March', async (text, checkInTime) => {
  expect(await read(`Check-in;Check-out\n${text};2027-03-14`)).toEqual({
    stays: [{ row: 2, ...dates, checkInTime }],
    warnings: [],
  });
});

test.each(['10 March', '2027-02-30', '10 jui 2027', 'not 10 March 2027', '2027-03-09T23:00:00Z'])(
  'skips a row that starts on %s',
  async (text) => {
    const sheet = await read(`Check-in;Check-out\n${text};2027-03-14`);
    expect([sheet.stays, notes(sheet)]).toEqual([[], [[2, 'badDate']]]);
  },
);

test('the other dates tell whether the day comes first, or the sheet is refused', async () => {
  const start = 'Check-in,Check-out\n03/04/2027,05/04/2027\n';
  const first = async (more) => (await read(start + more)).stays[0].checkIn;
  expect(await first('12/06/2027,13/06/2027')).toBe('2027-04-03');
  expect(await first('06/12/2027,06/13/2027')).toBe('2027-03-04');
  expect(await refusalOf(`${start}2027-06-12,2027-06-13`)).toEqual({
    key: 'datesAmbiguous',
    values: { row: 2, text: '03/04/2027' },
  });
  expect(await refusalOf(`${start}13/06/2027,06/14/2027`)).toEqual({
    key: 'datesMixed',
    values: { row: 3, text: '13/06/2027', otherRow: 3, other: '06/14/2027' },
  });
});

test('a bad cell costs only itself', async () => {
  const sheet =
    await read(`Check-in,Check-out,Check-in time,Check-out time,E-mail,Language,Booking code
2027-03-10,2027-03-14,3,10am,mara at home,Klingon,AB12
2027-03-10,2027-03-14,,,n/a,-,4.01235E+09
2027-03-10,,,,,,`);
  expect(sheet.stays).toEqual([
    { row: 2, ...dates, checkOutTime: '10:00' },
    { row: 3, ...dates },
  ]);
  expect(notes(sheet)).toEqual([
    [2, 'badTime'],
    [2, 'badEmail'],
    [2, 'badLanguage'],
    [2, 'badBookingCode'],
    [3, 'badBookingCode'],
    [4, 'rowWithoutDates'],
  ]);
});

test('refuses a sheet without the columns, without rows, or with too many', async () => {
  const faqs = await readFile(new URL('../../../../test/imports/faqs.xlsx', import.meta.url));
  expect(await refusalOf(faqs)).toEqual({ key: 'noStayColumns' });
  expect(await refusalOf('Check-in,Check-out\n')).toEqual({ key: 'noStays' });
  expect(await refusalOf(`Check-in,Check-out${'\n2027-03-10,2027-03-14'.repeat(1001)}`)).toEqual({
    key: 'tooManyStays',
    values: { max: 1000 },
  });
});
