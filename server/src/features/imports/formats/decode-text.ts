import { isUtf8 } from 'node:buffer';
import { UnreadableFile } from './problem.ts';

const SAMPLE = 65_536;
const CONTROL = /[^\P{Cc}\s]/gu;
const MAX_CONTROL_SHARE = 0.05;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. Drops NULs. */
export function decodeText(file: Buffer): string {
  // Unless it streams, Node 20's decoder reads Windows-1252 as Latin-1, which has no € or ’.
  const text = new TextDecoder(encodingOf(file)).decode(file, { stream: true });
  const sample = text.slice(0, SAMPLE);
  if (count(sample, CONTROL) > Math.max(sample.length * MAX_CONTROL_SHARE, 2)) {
    throw new UnreadableFile({ key: 'unknownFormat' });
  }
  return text.replaceAll('\0', '');
}

function encodingOf(file: Buffer): string {
  const start = file.toString('latin1', 0, 400);
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  if (count(start, /[^\0]\0/g) > start.length / 4) {
    return start.indexOf('\0') % 2 ? 'utf-16le' : 'utf-16be';
  }
  if (isUtf8(file)) return 'utf-8';

  const asUtf8 = file.toString('utf8', 0, SAMPLE);
  if (count(asUtf8, /[\u0080-\ufffc]/g) <= count(asUtf8, /\ufffd/g)) return 'windows-1252';
  const [intact = ''] = file.toString('utf8').split('\ufffd', 1);
  throw new UnreadableFile({ key: 'mixedEncoding', values: { line: intact.split('\n').length } });
}
