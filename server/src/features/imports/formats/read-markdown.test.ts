import { expect, test, vi } from 'vitest';
import { readMarkdown } from './read-markdown.ts';

const read = (text) => readMarkdown(text, vi.fn());
const textsOf = (text) => read(text).map((line) => line.text);

test.for([
  ...['a*b*c', 'my_pass_word', '2*3*4', '*abc1*', 'a**b**c', '***abc***', '~~abc~~', '#', '#12'],
  ...['a\\\\b\\!c', 'C:\\keys\\', 'a&amp;b&c', 'a<b>c', '<ab:cd>', '[a]: b', 'a`b'],
  ...['https://a.example/_b_/*c*', '{{wifi_name}}'],
])('keeps the password %s', (password) => {
  const lines = [`Password: ${password}`, password];
  expect(read(lines.join('\n'))).toEqual(lines.map((text) => ({ text })));
});

test.for([
  ['**Note:** press *Start*.', 'Note: press Start.'],
  ['**Note: ** hot', 'Note: hot'],
  ['Type **`a_*b*_`** or a\\*b', 'Type a_*b*_ or a*b'],
  [
    '[Map](https://a.example/?a&b) <https://b.example>',
    'Map (https://a.example/?a&b) https://b.example',
  ],
  ['> Quiet, please', 'Quiet, please'],
])('drops the markup of %s', ([markdown, text]) => {
  expect(textsOf(markdown)).toEqual([text]);
});

test('keeps line breaks and list numbers, and takes no indented line for code', () => {
  expect(read('Oven\n\n    Turn it\n\ton\n7) Wait\n7) Eat\n* Wash')).toEqual(
    ['Oven', '', 'Turn it', 'on', '7) Wait', '7) Eat', '- Wash'].map((text) => ({ text })),
  );
});

test('finds headings, but not in a fence or above a separator', () => {
  const text = '#\u00a0Keys\nAsk us\nBins\n~~~~\nCode: 12\n---\n```\n# *a*\n```';
  expect(read(text).filter((line) => line.text)).toEqual([
    { text: 'Keys', level: 1 },
    { text: 'Ask us' },
    { text: 'Bins', level: 2 },
    { text: 'Code: 12' },
    { text: '# *a*', isLiteral: true },
  ]);
});

test('a table keeps its surplus cells, and ends with its bars', () => {
  expect(textsOf('| Network | Heron |\n|---|---|\n| Key | a|b |\nAsk us.')).toEqual([
    'Network: Heron',
    'Key: a | b',
    'Ask us.',
  ]);
});

test.for(['![Door](door.jpg)', '![Door](blue door.jpg)'])(
  'leaves out %s with a warning',
  (picture) => {
    const warn = vi.fn();
    expect(readMarkdown(`Here ${picture}`, warn)).toEqual([{ text: 'Here' }]);
    expect(warn.mock.calls).toEqual([['picturesSkipped']]);
  },
);
