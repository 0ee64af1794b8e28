import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openFile } from './open-file.ts';
import { UnreadableFile } from './problem.ts';

test('drops a stray NUL', async () => {
  const words = 'The key is under the mat. '.repeat(5);
  expect((await openFile(Buffer.from(`${words}\0Café`))).text).toBe(`${words}Café`);
});

test.for(
  Object.entries({
    'every byte': Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)),
    zeros: Buffer.alloc(500),
    'records that are valid UTF-8': Buffer.from('\0\0\0\x01\0\0\0\x07clé\0'.repeat(20)),
  }),
)('finds no text in %s', async ([, bytes]) => {
  await expect(openFile(bytes)).rejects.toThrow('unknownFormat');
});

test.for(['', '\xef\xbb\xbf', '\xff\xfe'])('calls a file of %j empty', async (bytes) => {
  await expect(openFile(Buffer.from(bytes, 'latin1'))).rejects.toThrow('empty');
});

test('opens any bytes or says why not, whatever the libraries make of them', async () => {
  const starts = ['', 'PK\x03\x04', '\xff\xfe\0\0', '\xfe\xff', '\x89PNG', 'ID3', '\x1f\x8b\x08'];
  const files = fc.tuple(fc.constantFrom(...starts), fc.uint8Array());
  for (const [start, rest] of fc.sample(files, { seed: 1, numRuns: 300 })) {
    const outcome = await openFile(Buffer.concat([Buffer.from(start, 'latin1'), rest])).catch(
      (error) => error,
    );
    if (!outcome.format) expect(outcome).toBeInstanceOf(UnreadableFile);
  }
});
