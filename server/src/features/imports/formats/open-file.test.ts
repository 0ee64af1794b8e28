import { expect, test } from 'vitest';
import { openFile } from './open-file.ts';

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
