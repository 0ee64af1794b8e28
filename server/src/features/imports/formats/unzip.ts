import { Unzip, UnzipInflate } from 'fflate';
import { CAPS, checkCap, MEGABYTE, tooLargeUnpacked } from './caps.ts';
import { UnreadableFile } from './problem.ts';

/** The files inside an XLSX or DOCX file, by path. */
export type Parts = Map<string, Buffer>;

/** Deflate expands a thousandfold at most, so one step overshoots the cap by 8 MB at most. */
const STEP = 8192;

/** Counts the bytes as they are inflated, because the sizes that an archive declares can lie. */
export function unzip(file: Buffer): Parts {
  const parts: Parts = new Map();
  let entries = 0;
  let unpacked = 0;
  const archive = new Unzip((entry) => {
    checkCap('lines', ++entries);
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > CAPS.unpackedMegabytes * MEGABYTE) throw tooLargeUnpacked();
      chunks.push(chunk);
      if (isLast) parts.set(entry.name.replaceAll('\\', '/'), Buffer.concat(chunks));
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < file.length; at += STEP) {
      archive.push(file.subarray(at, at + STEP), at + STEP >= file.length);
    }
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile({ key: 'damaged' });
  }
  return parts;
}
