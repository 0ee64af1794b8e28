import type { ImportTextKey } from '@porchlight/shared/i18n/import-texts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { MEGABYTE } from './caps.ts';
import { decodeText } from './decode-text.ts';
import { UnreadableFile } from './problem.ts';
import { type Parts, unzip } from './unzip.ts';

export type OpenFile =
  | { format: 'text'; text: string }
  | { format: 'xlsx'; parts: Parts }
  | { format: 'docx'; parts: Parts }
  | { format: 'pdf' };

const ZIP = 'PK\x03\x04';
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';
const IMAGE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avi))/s;
const OTHER_MARKUP = /^(\{\\rtf|<\?xml|<!doctype|<html|[[{]\s*[{"][^{\n]{1,80}":)/i;

/** Tells the format by content: names are often wrong, and sometimes missing. */
export function openFile(file: Buffer): OpenFile {
  const max = LIMITS.importMegabytes;
  if (file.length > max * MEGABYTE) throw new UnreadableFile({ key: 'tooLarge', values: { max } });

  const start = file.toString('latin1', 0, 1024);
  if (start.startsWith(ZIP)) return openOfficeFile(unzip(file));
  if (/^%PDF-\d/m.test(start)) return { format: 'pdf' };
  if (IMAGE.test(start)) refuse('image');
  if (start.startsWith(COMPOUND_FILE)) {
    // Office wraps a password-protected .xlsx or .docx in the container of its old formats.
    refuse(file.includes(Buffer.from('EncryptedPackage', 'utf16le')) ? 'encrypted' : 'oldOffice');
  }

  const text = decodeText(file);
  if (!text.trim()) refuse('empty');
  if (OTHER_MARKUP.test(text.trimStart())) refuse('unknownFormat');
  return { format: 'text', text };
}

function openOfficeFile(parts: Parts): OpenFile {
  if (parts.has('xl/workbook.xml')) return { format: 'xlsx', parts };
  const isWord = [...parts.keys()].some((name) => name.startsWith('word/document'));
  return isWord ? { format: 'docx', parts } : refuse('unknownFormat');
}

function refuse(key: ImportTextKey): never {
  throw new UnreadableFile({ key });
}
