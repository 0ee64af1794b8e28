import type { ImportTextKey } from '@porchlight/shared/i18n/import-texts';
import { LIMITS } from '@porchlight/shared/rules/limits';
import { fileTypeFromBuffer } from 'file-type';
import { decodeText } from '../../../adapters/decode-text.ts';
import { MEGABYTE } from './caps.ts';
import { UnreadableFile } from './problem.ts';
import { type Parts, unzip } from './unzip.ts';

export type OpenFile =
  | { format: 'text' | 'html'; text: string }
  | { format: 'xlsx'; parts: Parts }
  | { format: 'docx'; parts: Parts }
  | { format: 'pdf' };

/** Tells all but TIFF, and is too little for file-type to unpack an archive outside our limits. */
const SIGNATURE_LENGTH = 32;
const WEB_PAGE =
  /^(?:<\?xml.*?>\s*)?(?:<!--[\s\S]*?-->\s*)?<(?:!doctype html|html|head|body|meta)\b/i;
/** A piece of a page, as a site's editor gives it. Markdown may start with such a tag too. */
const FRAGMENT =
  /^<(?:div|section|main|article|style|h[1-6]|p|ul|dl|details)[\s>](?![\s\S]*\n#+ )/i;
const OTHER_MARKUP = /^(\{\\rtf|<\?xml|<!doctype|[[{]\s*[{"][^{\n]{1,80}":)/i;

/** Some binary files are valid UTF-8 or UTF-16. */
const isBinary = (text: string) =>
  (text.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > Math.max(text.length / 20, 2);

/** Tells the format by content: names are often wrong, and sometimes missing. */
export async function openFile(file: Buffer): Promise<OpenFile> {
  const max = LIMITS.importMegabytes;
  if (file.length > max * MEGABYTE) throw new UnreadableFile({ key: 'tooLarge', values: { max } });

  const signature = file.subarray(0, SIGNATURE_LENGTH);
  const type = (await fileTypeFromBuffer(signature)) ?? (await fileTypeFromBuffer(file));
  if (type?.ext === 'zip') return openOfficeFile(unzip(file));
  // Unlike file-type, PDF readers allow other lines above the header.
  if (/^%PDF-\d/m.test(file.toString('latin1', 0, 1024))) return { format: 'pdf' };
  if (type?.ext === 'cfb') {
    // Office wraps a password-protected .xlsx or .docx in the container of its old formats.
    refuse(file.includes(Buffer.from('EncryptedPackage', 'utf16le')) ? 'encrypted' : 'oldOffice');
  }

  // A signature alone proves little: a manual can start with "GIFT SHOP".
  const isImage = type?.mime.startsWith('image/');
  const text = isImage && signature.includes(0) ? undefined : decodeText(file);
  if (text === undefined || isBinary(text)) refuse(isImage ? 'image' : 'unknownFormat');
  if (!text.trim()) refuse('empty');
  const isHtml = [WEB_PAGE, FRAGMENT].some((start) => start.test(text.trimStart()));
  if (!isHtml && OTHER_MARKUP.test(text.trimStart())) refuse('unknownFormat');
  // PostgreSQL cannot store a NUL.
  return { format: isHtml ? 'html' : 'text', text: text.replaceAll('\0', '') };
}

function openOfficeFile(parts: Parts): OpenFile {
  if (parts.has('xl/workbook.xml')) return { format: 'xlsx', parts };
  const isWord = [...parts.keys()].some((name) => name.startsWith('word/document'));
  return isWord ? { format: 'docx', parts } : refuse('unknownFormat');
}

function refuse(key: ImportTextKey): never {
  throw new UnreadableFile({ key });
}
