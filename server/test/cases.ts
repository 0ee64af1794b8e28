import { readFileSync } from 'node:fs';
import fc from 'fast-check';

export const FUZZ_RUNS = 10 * Number(process.env.FUZZ_RUNS ?? 30);

/** An invented manual, sheet or feed in a form that hosts' own files have. */
export const caseFile = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url));

/** One of these files, with pieces cut out, repeated or put in. */
export function damaged(files, splinters) {
  const insert = fc.oneof(
    fc
      .constantFrom('', '\n', '\0', '"', '\\', '9'.repeat(20), ...splinters)
      .map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 4 }),
  );
  const edit = fc.tuple(fc.nat(), fc.nat(12), insert, fc.constantFrom(1, 1, 1, 2, 200));
  return fc
    .tuple(fc.constantFrom(...files), fc.array(edit, { maxLength: 6 }))
    .map(([file, edits]) =>
      edits.reduce((bytes, [place, cut, piece, times]) => {
        const at = place % (bytes.length + 1);
        return Buffer.concat([
          bytes.subarray(0, at),
          ...Array(times).fill(piece),
          bytes.subarray(at + cut),
        ]);
      }, file),
    );
}
