import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** A few accents are too little evidence to choose among all the code pages there are. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** The text of a file without NULs, which PostgreSQL cannot store, or nothing if it is binary. */
export function decodeText(file: Buffer): string | undefined {
  const { encoding } = chardet.detect(file, {
    includeEncodings: ENCODINGS,
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  if (!encoding) return undefined;
  // iconv-lite drops a byte-order mark by itself, and has no name for UTF-8 with one.
  const text = iconv.decode(file, encoding.replace(/-sig$/i, ''));
  // Some binary files are valid UTF-8 or UTF-16.
  const controls = text.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > Math.max(text.length / 20, 2) ? undefined : text.replaceAll('\0', '');
}
