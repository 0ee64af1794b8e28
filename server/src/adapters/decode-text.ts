import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** A few accents are too little evidence to choose among all the code pages there are. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];
const WHOLE_FILE = Number.MAX_SAFE_INTEGER;

/** The text of a file, or nothing if it is in none of these encodings. */
export function decodeText(file: Buffer): string | undefined {
  const { encoding } = chardet.detect(file, { includeEncodings: ENCODINGS, maxBytes: WHOLE_FILE });
  // iconv-lite drops a byte-order mark by itself, and has no name for UTF-8 with one.
  return encoding ? iconv.decode(file, encoding.replace(/-sig$/i, '')) : undefined;
}
