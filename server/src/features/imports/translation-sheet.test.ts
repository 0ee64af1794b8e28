import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { fileForm } from '../../../test/actors.ts';
import { refusal } from '../../../test/start-app.ts';
import { PARKING, startTranslatedHome } from '../../../test/translated-home.ts';
import { readTranslationSheet } from './formats/translation-sheet.ts';
import { writeSheet } from './formats/write-sheet.ts';

const POOL = { question: '¿Hay piscina?', answer: '=Sí, en la azotea.' };

async function start() {
  const w = await startTranslatedHome({ startEngine: null, faqs: [PARKING, POOL] });
  await w.tick('en', 'it');
  const exported = async () =>
    parse(await w.succeed(w.owner.get('/api/translations/export')), { bom: true });
  const upload = (content, by = 'machine') =>
    w.owner.post(`/api/translations/import?by=${by}`, fileForm(content, 'a.csv'));
  return { ...w, exported, upload };
}

const inItalian = ([header, ...rows]) => [
  header,
  ...rows.map((row) => row.with(4, `(it) ${row[2]}`)),
];

test('a sheet goes out masked and without words for the stay, and comes back as people save it', async () => {
  const w = await start();
  await w.essentials(w.owner, w.propertyId, { access: 'La llave está bajo la maceta.' });
  await w.home(w.owner, { language: 'es', faqs: [PARKING] });
  const rows = await w.exported();
  expect(rows.map((row) => row.slice(1))).toEqual([
    ['From', 'Original', 'English (en)', 'Italiano (it)'],
    ['es', PARKING.question, '', ''],
    ['es', 'En la plaza, de [1] a [2], por [3] al día.', '', ''],
    ['es', POOL.question, '', ''],
    ['es', `'${POOL.answer}`, '', ''],
  ]);

  const [header, ...filled] = inItalian(rows);
  const resaved = [['Traducciones'], [], header.map((it) => it.toUpperCase()), ...filled.reverse()];
  expect((await w.upload(stringify(resaved, { delimiter: ';' }))).body).toEqual({
    saved: 2,
    warnings: [],
  });
  expect(await w.parkingIn('it')).toMatchObject({
    content: `(it) ${PARKING.answer}`,
    isMachineTranslated: true,
  });
  expect((await w.texts()).find(({ kind }) => kind === 'faq').properties).toHaveLength(2);
  expect((await w.exported())[0]).toEqual(['ID', 'From', 'Original', 'English (en)']);
});

test('XLSX reads as CSV does', async () => {
  const rows = [
    ['ID', 'Original', 'Polish'],
    ['t1a-2', 'Hola', 'Cześć [1]'],
  ];
  const { cells } = await readTranslationSheet(
    await buffer(writeSheet('T', rows, 'xlsx')),
    'a.xlsx',
  );
  expect(cells).toEqual([{ row: 2, id: 't1a', part: 1, language: 'pl', text: 'Cześć [1]' }]);
});

test("a person's sheet counts as the host's own, and no later sheet replaces that", async () => {
  const w = await start();
  const rows = inItalian(await w.exported());
  await w.succeed(w.upload(stringify(rows), 'host'));
  const again = await w.upload(stringify(rows).replaceAll('(it) ', 'Ecco: '), 'host');
  expect(again.body).toMatchObject({
    saved: 0,
    warnings: [expect.stringMatching(/^Row 2 .* of your own/), expect.anything()],
  });
  const reply = await w.parkingIn('it');
  expect([reply.content, reply.isMachineTranslated]).toEqual([`(it) ${PARKING.answer}`, undefined]);
});

test('a text that cannot be used is named by its row, and costs no other', async () => {
  const w = await start();
  const rows = inItalian(await w.exported());
  const outcomeOf = async (sheet) => {
    const { saved, warnings } = await w.succeed(w.upload(stringify(sheet)));
    return [saved, ...warnings];
  };
  expect(await outcomeOf(rows.with(2, rows[2].with(4, 'In piazza, dalle [1].')))).toEqual([
    1,
    expect.stringMatching(/^Row 2 .* exactly once/),
  ]);
  expect(await outcomeOf(rows.with(2, rows[2].with(4, '')))).toEqual([
    1,
    expect.stringMatching(/^Row 2 .* has no translation/),
  ]);
  expect(await outcomeOf([...rows, ['', '', '', '', 'Ciao']])).toEqual([
    2,
    expect.stringMatching(/^Row 6 .* ID/),
  ]);
  for (const text of ['Loading...', PARKING.question])
    expect(await outcomeOf(rows.with(1, rows[1].with(4, text)))).toEqual([
      1,
      expect.stringMatching(/^Row 2 .* still the original/),
    ]);
  await w.editFaq({ answer: PARKING.answer.replace('12', '15') });
  expect(await outcomeOf(rows)).toEqual([
    1,
    expect.stringMatching(/^Row 2 .* original has changed/),
  ]);

  expect(await w.upload(stringify(await w.exported()))).toMatchObject({
    body: { message: expect.stringContaining('no translation') },
  });
  expect(await w.upload('Question,Answer\nA,B')).toMatchObject(refusal(400, 'UNREADABLE_FILE'));
});
