import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileForm } from '../../../test/actors.ts';
import { caseFile, damaged, FUZZ_RUNS } from '../../../test/cases.ts';
import { startWithHome } from '../../../test/start-app.ts';

const UNCLEAR = ' Please send us a message if anything about this is unclear.';

/** Each file's FAQs, with the visibility where it is not `guest`, and what its warnings speak of. */
const MANUALS = {
  'codes-without-lock-word.md': [
    [
      ['Claves', '- Bloque: B5530\n- Piso 2: 7194', 'stay'],
      ['Codes', '- Building: 3318\n- Flat: 9052', 'stay'],
      ['Basura', 'El contenedor está en la esquina.'],
    ],
    ['“Claves” looks like a door code', '“Codes” looks like a door code'],
  ],
  'code-in-pairs.csv': [
    [
      ['What is the garage code?', '14-27-09', 'stay'],
      ['Where are the bins?', 'Behind the shed.'],
    ],
    ['looks like a door code'],
  ],
  'markup-in-markdown.md': [
    [
      ['Wi-Fi', 'Password: fern-2210'],
      ['Lake', 'Two kayaks are in the shed.'],
    ],
    ['comments', 'template code'],
  ],
  'number-taken-for-code.md': [
    [
      [
        'Essentials',
        'Your door code is sent before arrival.\n\nAddress: 318 Mill Lane, Ashby\n\nThe Wi-Fi is called Fern.',
      ],
      ['Fire', 'Keep the door clear. In an emergency, dial 911.'],
    ],
  ],
  'front-matter.md': [
    [
      ['Keys', 'Leave them on the table.'],
      ['Bins', 'Behind the shed.'],
    ],
    ['front matter'],
  ],
  'questions-in-a-list.md': [
    [
      ['Heating', 'The dial is in the hall.'],
      ['Can we bring a dog?', 'Yes, one small dog.'],
      ['Is there a cot?', 'Yes, in the loft.'],
      ['Can we leave bags?', 'Until 2 pm, in the porch.'],
    ],
  ],
  'subheadings-lose-subject.md': [
    [
      ['Sauna', 'It is in the garden.'],
      ['Sauna: How it works', 'Turn the left dial and wait half an hour.'],
      ['Projector', 'It is in the lounge.'],
      ['Projector: How it works', 'Press the red button.'],
    ],
  ],
  'question-above-bold-labels.md': [
    [
      [
        'How do I walk from the station?',
        'Short way:\nCross the bridge and turn left.\n\nFlat way:\nFollow the canal.',
      ],
      ['Bins', 'Behind the shed.'],
    ],
  ],
  'cards.pdf': [
    [
      [
        'Outdoor Pool and Terrace',
        'Open from nine until dusk, with towels in the chest by the steps.',
      ],
      ['Games Room', 'Down the back stairs, with darts and a table for pool.'],
      ['Bins', 'Behind the shed, and they are emptied on Mondays.'],
      ['Firewood', 'Stacked under the porch roof, and it is free to use.'],
    ],
  ],
  'footer.pdf': [
    [
      ['Heating', `The dial is in the hall.${UNCLEAR}`],
      ['Bins', `Behind the shed.${UNCLEAR}`],
      ['Leaving', `Lock the door and close the code panel.${UNCLEAR}`],
      ['Parking', `Use the gravel bay.${UNCLEAR}`],
    ],
    ['header or footer'],
  ],
  'hyphens.pdf': [
    [
      [
        'Heating',
        'The dial in the hall is the only one in the whole house that sets the room temperature. Please turn it down when you leave for the day or go to the supermarket.',
      ],
      ['Bins', 'Behind the shed.'],
    ],
  ],
};

test('manuals in the forms that hosts have give their FAQs, and say what was left out', async () => {
  const { owner, succeed } = await startWithHome();
  for (const [name, [faqs, warnings = []]] of Object.entries(MANUALS)) {
    const preview = owner.post('/api/faq/import/preview', fileForm(caseFile(name), name));
    expect.soft(await succeed(preview), name).toMatchObject({
      questions: faqs.map(([question, answer, visibility = 'guest']) => ({
        question,
        answer,
        visibility,
      })),
      warnings: warnings.map((words) => expect.stringContaining(words)),
    });
  }
});

test('a damaged PDF is read or refused, and its thread lives on', async () => {
  const { owner } = await startWithHome();
  const files = ['cards.pdf', 'footer.pdf', 'hyphens.pdf'].map(caseFile);
  await fc.assert(
    fc.asyncProperty(damaged(files, ['endobj', '<<', '/Page', 'stream\n']), async (file) => {
      const { status } = await owner.post('/api/faq/import/preview', fileForm(file, 'a.pdf'));
      expect([200, 400]).toContain(status);
    }),
    { seed: 15, numRuns: FUZZ_RUNS },
  );
});
