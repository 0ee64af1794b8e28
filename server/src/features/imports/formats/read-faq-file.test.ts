import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { caseFile, damaged, FUZZ_RUNS } from '../../../../test/cases.ts';
import { UnreadableFile } from './problem.ts';
import { readFaqFile } from './read-faq-file.ts';
import { readPropertySheet } from './read-property-sheet.ts';

const MEGABYTE = 1024 * 1024;

const fixture = (name) =>
  readFileSync(new URL(`../../../../test/imports/${name}`, import.meta.url));
const read = (content, name = '') => readFaqFile(Buffer.from(content), name);
const rowsOf = ({ questions }) => questions.map((faq) => Object.values(faq));
const keysOf = ({ warnings }) => warnings.map(({ key }) => key);
const refusalOf = (content, name) =>
  read(content, name).then(
    () => 'read',
    ({ note }) => note,
  );

describe('fixtures', () => {
  test.for(
    Object.entries({
      'faqs.csv': [
        ['What is the door code?', '0042', 'stay'],
        ['Where can I park?', 'In the yard, behind the café. It costs 5 € a night.', 'public'],
        ['How does the stove work?', 'Open the vent.\nTurn the knob to "Start".', 'guest'],
        ['Is there a crib?', 'Yes; it’s in the wardrobe.'],
      ],
      'faqs.xlsx': [
        ['Wie lautet der Türcode?', '0042', 'stay'],
        ['Wie lautet der Code der Garage?', '01-02-03', 'stay'],
        ['Ab wann ist die Anreise möglich?', '15:00', 'public'],
        ['Was kostet die Sauna?', '12.50 €', 'guest'],
        ['Wohin mit dem Müll?', 'Papier: blaue Tonne\nGlas & Dosen: am Hafen', 'guest'],
      ],
      'manual.txt': [
        ['Check-in', 'from 3 pm'],
        ['Check-out', 'by 11 am'],
        ['WI-FI', 'Network: Heron\nPassword: reed*bed*07'],
        [
          'Bins and recycling',
          'Collection is on Tuesday.\n- Glass goes in the green box\n- Paper goes in the blue bag',
        ],
        ['Can we bring a dog?', 'Yes, one dog. It’s 10 € a night.'],
        ['Key box', '0731'],
      ],
      'manual.md': [
        [
          'Arrivée',
          'La boîte à clés est à gauche du portail. Le code est 0815.\n\nVoir le plan (https://maps.example/tilleuls).',
        ],
        ['Cuisine: Four', '1. Tournez le bouton.\n2. Appuyez sur Marche.'],
        ['Cuisine: Lave-vaisselle', 'Les pastilles sont sous l’évier.'],
        ['Y a-t-il un lit bébé ?', 'Oui, dans le placard.'],
      ],
      'manual.docx': [
        ['Llegada', 'La caja de llaves está junto a la verja.'],
        ['Wifi', 'Red: Almendro\nClave: 00998877'],
        ['Normas', '- No fumar\n- Silencio desde las 22:00\nNo dejes la estufa encendida.'],
        ['¿Hay cuna?', 'Sí, en el armario.'],
        ['¿Dónde aparco?', 'En el patio.'],
      ],
      'manual.pdf': [
        [
          'Getting in',
          'The key box is on the wall to the left of the blue door, just behind the rain barrel. Slide the cover down, set the wheels to 0731 and pull the lever towards you.',
        ],
        ['Wi-Fi', 'Network: Heron\nPassword: reedbed07'],
        ['Before you leave', '- Start the dishwasher\n- Close the windows'],
        ['Can we leave our bags?', 'Yes, in the shed until 6 pm.'],
      ],
    }),
  )('%s gives its FAQs, even without its name', async ([name, expected]) => {
    const result = await read(fixture(name));
    expect(rowsOf(result)).toEqual(expected);
    const warnings = { 'faqs.xlsx': ['sheetSkipped'], 'manual.pdf': ['marginSkipped'] };
    expect(keysOf(result)).toEqual(warnings[name] ?? []);
  });
});

describe('a table', () => {
  const body = 'Code?,0042\nCafé?,"5 €, cash\nonly"\n';
  const clean = `Question,Answer\n${body}`;

  test.for(
    Object.entries({
      semicolons: 'FRAGE;ANTWORT\nCode?;0042\nCafé?;"5 €, cash\nonly"',
      tabs: 'pregunta\trespuesta\nCode?\t0042\nCafé?\t"5 €, cash\nonly"',
      'Windows line ends': clean.replaceAll('\n', '\r\n'),
      'a BOM': `\ufeff${clean}`,
      'UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le'),
      'UTF-16 without a BOM': Buffer.from(clean, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(clean.replace('€', '\x80'), 'latin1'),
      'a title and empty rows': `Our FAQs,\n\n,\nQuestion,Réponse\n\n${body},\n`,
      'no header': body,
      'a code fence': `\`\`\`csv\n${clean}\`\`\`\n`,
      // In under 67 bytes, one NUL is enough for jschardet to see UTF-16.
      'a NUL': `Frequently asked questions\n${clean.replace('cash', 'ca\0sh')}`,
    }),
  )('reads the same with %s', async ([, content]) => {
    expect(await read(content, 'manual.txt')).toEqual({
      questions: [
        { question: 'Code?', answer: '0042' },
        { question: 'Café?', answer: '5 €, cash\nonly' },
      ],
      warnings: [],
    });
  });

  test('names the rows that it cannot take whole, and never widens access', async () => {
    const result = await read('Question,Answer,Visibility\n\nA?,,\nB?,b,secret\nC?,#REF!,,stray');
    expect(rowsOf(result)).toEqual([
      ['B?', 'b', 'stay'],
      ['C?', '#REF!'],
    ]);
    expect(result.warnings.map(({ key, values }) => [key, values.row])).toEqual([
      ['strayCell', 5],
      ['formulaError', 5],
      ['rowWithoutAnswer', 3],
      ['unknownVisibility', 4],
    ]);
  });

  test('finds visibilities under any title', async () => {
    expect(rowsOf(await read('Question,Answer,Level\nA?,a,stay'))).toEqual([['A?', 'a', 'stay']]);
  });
});

describe('a manual', () => {
  test.for([
    'Q: Pets?\nA: Yes, one.\nQ: Pool?\nA: No.',
    'Frage: Pets? Antwort: Yes, one.\n\nFrage: Pool? Antwort: No.',
    '1. Pets?\nYes, one.\n2. Pool?\nNo.',
    'Pets? Yes, one.\nPool? No.',
    'Pets?\n-----\nYes, one.\n\nPool?\n-----\nNo.',
    '**Pets?**\n\nYes, one.\n\n**Pool?**\n\nNo.',
  ])('is cut at the questions of %j', async (text) => {
    expect(rowsOf(await read(text))).toEqual([
      ['Pets?', 'Yes, one.'],
      ['Pool?', 'No.'],
    ]);
  });

  test('tells short titles from short answers', async () => {
    const text = 'Welcome to Pine Lodge\n\nParking\n\nOn the street\n\nCheck-out\n\nBy 11 am';
    expect(rowsOf(await read(text))).toEqual([
      ['Parking', 'On the street'],
      ['Check-out', 'By 11 am'],
    ]);
  });

  test('keeps text without a heading, and reports a heading without text', async () => {
    const result = await read('- No smoking\n- No parties\n\n## Pool\n## Pets\nWelcome.');
    expect(rowsOf(result)).toEqual([
      ['No smoking', 'No smoking'],
      ['No parties', 'No parties'],
      ['Pets', 'Welcome.'],
    ]);
    expect(keysOf(result)).toEqual([
      'textWithoutHeading',
      'textWithoutHeading',
      'headingWithoutText',
    ]);
  });

  test('may start like a picture', async () => {
    expect(rowsOf(await read('GIFT SHOP\nNext door.'))).toEqual([['GIFT SHOP', 'Next door.']]);
  });

  test('may be a PDF with a line above its header', async () => {
    const pdf = fixture('manual.pdf');
    expect(await read(Buffer.concat([Buffer.from('\n'), pdf]))).toEqual(await read(pdf));
  });

  test('has an overlong answer split between sentences', async () => {
    const answer = 'Turn left. '.repeat(600).trim();
    const { questions } = await read(`# Route\n${answer}`);
    expect(questions.map(({ question }) => question)).toEqual(['Route (1/2)', 'Route (2/2)']);
    expect(questions.map((faq) => faq.answer).join(' ')).toBe(answer);
  });
});

describe("a manual as hosts' programs write it", () => {
  test.for([
    ['TOML front matter', '+++\nweight = 4\n+++\n## Keys\nOn the hook.', 'frontMatterSkipped'],
    [
      'a title in its front matter',
      '---\ntitle: "Keys"\ntags:\n  - a\n---\nOn the hook.',
      'frontMatterSkipped',
    ],
    [
      'a comment with a heading',
      '## Keys\nOn the hook.\n<!--\n## Spare\n`Pot`\n-->',
      'commentsSkipped',
    ],
    [
      'an unclosed comment',
      '## Keys\nOn the hook.\n<!-- The spare\n\nis in the pot',
      'commentsSkipped',
    ],
    [
      "Obsidian's comment",
      '## Keys\nOn the [[Hall|hook]]. %% spare in the pot %%',
      'commentsSkipped',
    ],
    [
      "Liquid's comment",
      '## Keys\n{% comment %}pot{% endcomment %}\nOn the hook.',
      'commentsSkipped',
    ],
    ['shortcodes', '## Keys\n{{% hint a %}}\nOn the hook.\n{{% /hint %}}', 'markupSkipped'],
    [
      'MDX',
      "import A from 'a';\n\n## Keys\n<Map lat={3} />\n:::tip\nOn the hook.\n:::",
      'markupSkipped',
    ],
    ['struck-out words', '## Keys\nOn the ~~table~~ hook.', 'markupSkipped'],
    [
      'a table of contents',
      '# Guide\n## Contents\n- [Keys](#keys)\n## Keys\nOn the hook.\n\n[Top](#)',
      'contentsSkipped',
    ],
    ["Google Docs' escapes", '## **Keys** {#keys}\nOn the&#x20;hook\\.', undefined],
    [
      'details',
      '# Guide\n<details><summary><b>Keys</b></summary>\n\nOn the hook.\n</details>',
      undefined,
    ],
    [
      'a menu',
      '<html><nav><a href="/">Home</a></nav><h2>Keys</h2><p>On the\n hook.<script>a()</script>',
      'pagePartSkipped',
    ],
    [
      'a hidden note',
      '<!doctype html><h2>Keys</h2><div hidden>On the hook.</div><p hidden>Pot</p>',
      'pagePartSkipped',
    ],
    [
      'an HTML comment',
      '<div><div class="card-title">Keys</div><p>On the hook.</p><!-- pot --></div>',
      'commentsSkipped',
    ],
  ])('gives one clean FAQ with %s', async ([, text, warning]) => {
    for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
      const result = await read(saved);
      expect(rowsOf(result)).toEqual([['Keys', 'On the hook.']]);
      expect(keysOf(result)).toEqual(warning ? [warning] : []);
    }
  });

  test.for([
    '## FAQ\n- Are pets allowed? Yes, one.\n- Is there a pool? No.',
    '## More\n1. **Are pets allowed?** – Yes, one.\n2. **Is there a pool?**\n   No.',
    '## More\n- Q: Are pets allowed?\n  - A: Yes, one.\n- Q: Is there a pool?\n  - A: No.',
    '<dl><dt>Are pets allowed?<dd>Yes, one.<dt>Is there a pool?<dd>No.</dl>',
    '<ul><li><b>Are pets allowed?</b> Yes, one.<li><b>Is there a pool?</b><br>No.</ul>',
    '<div><button aria-expanded="false">Are pets allowed?</button><div class="answer" hidden>Yes, one.</div><details><summary>Is there a pool?</summary>No.</details></div>',
  ])('is cut at the questions of %j', async (text) => {
    expect(rowsOf(await read(text))).toEqual([
      ['Are pets allowed?', 'Yes, one.'],
      ['Is there a pool?', 'No.'],
    ]);
  });

  test.for([
    ['| Network | Password |\n|-|-|\n| Heron | reed7 |', 'Network: Heron | Password: reed7'],
    ['- Loft\n  - Bed', '- Loft\n◦ Bed'],
    [
      'See [the map][m].[^1]\n\n[m]: https://a.example\n[^1]: Steep',
      'See the map (https://a.example). (Steep)',
    ],
    ['Too cold? Turn the dial.', 'Too cold? Turn the dial.'],
    [
      'The water in the lake is fine for swimming and wash-\ning.',
      'The water in the lake is fine for swimming and washing.',
    ],
    [
      'We are glad to keep your bags for you before check-\nin.',
      'We are glad to keep your bags for you before check-in.',
    ],
    [
      'The network is called Heron, and its password is sun-\nflower.',
      'The network is called Heron, and its password is sun-flower.',
    ],
  ])('words %j as %j', async ([text, answer]) => {
    expect(rowsOf(await read(`## Keys\n${text}\n## Bins\nOut.`))[0]).toEqual(['Keys', answer]);
  });

  test('keeps its sections under a title that asks, and the contents of a cupboard', async () => {
    const text = '# Need help?\n## Keys\nA.\n## Bins\nB.\n## Shed\nC.\n### Contents\n- Rake';
    const { questions } = await read(text);
    expect(questions.map(({ question }) => question)).toEqual([
      'Keys',
      'Bins',
      'Shed',
      'Shed: Contents',
    ]);
  });

  test('is read or refused by name, whatever is done to it', async () => {
    const names = [
      'markup-in-markdown.md',
      'front-matter.md',
      'questions-in-a-list.md',
      'phones.csv',
    ];
    const page =
      '<html><h2>Keys</h2><table><tr><td>A<td>b</table><ul><li><b>Why?</b> So.</ul><dl><dt>A<dd>b</dl>';
    const files = [
      ...names.map(caseFile),
      ...['manual.md', 'manual.docx', 'faqs.csv', 'faqs.xlsx'].map(fixture),
      Buffer.from(page),
    ];
    const splinters = [
      '<!--',
      '{{<',
      '<div>',
      '<table>',
      '</table>',
      '**',
      '[^',
      '|',
      '```\n',
      '\n# ',
      '?\n',
      ',',
    ];
    await fc.assert(
      fc.asyncProperty(damaged(files, splinters), async (file) => {
        for (const reader of [readFaqFile, readPropertySheet]) {
          const result = await reader(file, '').catch((error) => {
            if (!(error instanceof UnreadableFile)) throw error;
          });
          for (const { question, answer } of result?.questions ?? [])
            expect([question.trim(), answer.trim()]).not.toContain('');
        }
      }),
      { seed: 15, numRuns: FUZZ_RUNS },
    );
  });
});

describe('a refusal', () => {
  const compoundFile = Buffer.from('d0cf11e0a1b11ae1', 'hex');

  test.for([
    ['empty', ' \n'],
    ['noFaqs', 'Question,Answer\n'],
    ['noFaqs', '# Heron Cottage'],
    ['oldOffice', compoundFile],
    ['encrypted', Buffer.concat([compoundFile, Buffer.from('EncryptedPackage', 'utf16le')])],
    ['encrypted', fixture('encrypted.pdf')],
    ['scanned', fixture('scanned.pdf')],
    ['image', Buffer.from('ffd8ffe0', 'hex')],
    ['unknownFormat', '{\\rtf1 Parking: in the yard}'],
    ['unknownFormat', deflateSync(fixture('manual.pdf'))],
    ['damaged', fixture('manual.docx').subarray(0, 5000)],
    ['tooManyFaqs', 'Why?,Because\n'.repeat(2001)],
    ['tooLarge', Buffer.alloc(10 * MEGABYTE + 1, 'a')],
  ])('says %s', async ([key, content]) => {
    expect(await refusalOf(content)).toMatchObject({ key });
  });

  test.for(['png', 'webp', 'gif', 'tiff', 'avif'])('knows a %s picture', async (format) => {
    const create = { width: 9, height: 9, channels: 3, background: 'red' };
    const picture = await sharp({ create }).toFormat(format).toBuffer();
    expect(await refusalOf(picture)).toEqual({ key: 'image' });
  });

  test.for(['A?,"open\nB?,b\n', 'A?,"open\nB?,"b"\nC?,c\n'])(
    'names the open quote in %j',
    async (rows) => {
      expect(await refusalOf(`Question,Answer\n${rows}`)).toEqual({
        key: 'openQuote',
        values: { row: 2 },
      });
    },
  );

  test('goes by the real unpacked size', async () => {
    const zeros = Buffer.alloc(51 * MEGABYTE);
    const workbook = Buffer.from(zipSync({ 'xl/workbook.xml': zeros }, { level: 1 }));
    const declaredSizeAt = 22;
    workbook.writeUInt32LE(100, declaredSizeAt);
    const pdf = Buffer.concat([Buffer.from('%PDF-1.4\nstream\n'), deflateSync(zeros)]);
    expect(await refusalOf(workbook)).toMatchObject({ key: 'tooLargeUnpacked' });
    expect(await refusalOf(pdf)).toMatchObject({ key: 'tooLargeUnpacked' });
  });

  test('meets a cell in the far corner of a sheet', async () => {
    const sheet = strToU8('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>');
    const parts = { ...unzipSync(fixture('faqs.xlsx')), 'xl/worksheets/sheet1.xml': sheet };
    expect(await refusalOf(zipSync(parts))).toEqual({ key: 'tooMuchText' });
  });
});
