import { type ImportNote, UnreadableFile } from './formats/problem.ts';
import { readFaqFile } from './formats/read-faq-file.ts';
import { readPropertySheet } from './formats/read-property-sheet.ts';

// On a damaged file, PDF.js also rejects promises that nobody holds, which would end the thread.
process.on('unhandledRejection', () => {});

export type Upload = { file: Buffer; name: string };

/** An error's class does not survive the way between threads. */
export type Read<T> = { read: T } | { refusal: ImportNote };

const asTask =
  <T>(reader: (file: Buffer, name: string) => Promise<T>) =>
  async ({ file, name }: Upload): Promise<Read<T>> => {
    try {
      // It arrives as a plain Uint8Array.
      return { read: await reader(Buffer.from(file), name) };
    } catch (error) {
      if (error instanceof UnreadableFile) return { refusal: error.note };
      throw error;
    }
  };

export const readFaqUpload = asTask(readFaqFile);
export const readSheetUpload = asTask(readPropertySheet);
