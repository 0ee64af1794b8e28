import { constants, inflateSync } from 'node:zlib';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { CAPS, checkCap, MEGABYTE, tooLargeUnpacked } from './caps.ts';
import type { Line } from './manual.ts';
import { type PrintedLine, reflow } from './pdf-layout.ts';
import { UnreadableFile, type Warn } from './problem.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Pdf['getPage']>>;

const DICTIONARY_LENGTH = 600;

export async function readPdf(file: Buffer, warn: Warn): Promise<Line[]> {
  checkUnpackedSize(file);
  // Loaded apart, so that a failure to load is not blamed on the file.
  await getResolvedPDFJS();
  const pages = await readPages(file).catch((error: unknown) => {
    if (error instanceof UnreadableFile) throw error;
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw new UnreadableFile({ key: isLocked ? 'encrypted' : 'damaged' });
  });
  if (pages.every((lines) => lines.length === 0)) throw new UnreadableFile({ key: 'scanned' });
  pages.forEach((lines, index) => {
    if (lines.length === 0) warn('pageWithoutText', { page: index + 1 });
  });
  return reflow(pages, warn);
}

/** PDF.js inflates without a limit. Pictures do not count, since reading text leaves them packed. */
function checkUnpackedSize(file: Buffer): void {
  const source = file.toString('latin1');
  let room = CAPS.unpackedMegabytes * MEGABYTE;
  let streams = 0;
  for (const { index, 0: keyword } of source.matchAll(/(?<!end)stream\r?\n/g)) {
    checkCap('lines', ++streams);
    const before = source.slice(Math.max(0, index - DICTIONARY_LENGTH), index);
    if (/\/Subtype ?\/Image/.test(before.split('endobj').at(-1) ?? '')) continue;
    room -= inflatedSize(file.subarray(index + keyword.length), room);
    if (room <= 0) throw tooLargeUnpacked();
  }
}

function inflatedSize(stream: Buffer, maxOutputLength: number): number {
  try {
    return inflateSync(stream, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH }).length;
  } catch (error) {
    return error instanceof RangeError ? maxOutputLength : 0;
  }
}

async function readPages(file: Buffer): Promise<PrintedLine[][]> {
  // A copy, because PDF.js takes the bytes away from their owner.
  const pdf = await getDocumentProxy(new Uint8Array(file), { verbosity: 0 });
  try {
    if (pdf.numPages > CAPS.pdfPages) {
      throw new UnreadableFile({ key: 'tooManyPages', values: { max: CAPS.pdfPages } });
    }
    const pages: PrintedLine[][] = [];
    let lineCount = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const lines = await readLines(await pdf.getPage(number));
      lineCount += lines.length;
      checkCap('lines', lineCount);
      pages.push(lines);
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function readLines(page: Page): Promise<PrintedLine[]> {
  const lines: PrintedLine[] = [];
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item)) continue;
    const text = item.str.replaceAll('\0', '');
    const [, , , , left = 0, y = 0]: number[] = item.transform;
    const right = left + item.width;
    const line = lines.at(-1);
    if (!text.trim()) {
      if (line) line.text += text;
    } else if (line && Math.abs(line.y - y) < Math.max(line.size, item.height) / 2) {
      line.text += left - line.right > line.size / 4 ? ` ${text}` : text;
      line.right = right;
      line.fonts.add(item.fontName);
    } else {
      const size = Math.round(item.height * 2) / 2;
      lines.push({ text, left, right, y, size, fonts: new Set([item.fontName]) });
    }
  }
  return lines.map((line) => ({ ...line, text: line.text.replace(/\s+/g, ' ').trim() }));
}
