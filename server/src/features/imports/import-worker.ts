import { type ImportNote, UnreadableFile } from './formats/problem.ts';

// Each task loads its own code, so that a thread starts quickly.

export interface Upload {
  file: Uint8Array;
  name: string;
}

/** An error's class does not survive the way between threads. */
export type Read<T> = { read: T } | { refusal: ImportNote };

async function attempt<T>(
  reader: (file: Buffer, name: string) => Promise<T>,
  { file, name }: Upload,
): Promise<Read<T>> {
  try {
    return { read: await reader(Buffer.from(file), name) };
  } catch (error) {
    if (error instanceof UnreadableFile) return { refusal: error.note };
    throw error;
  }
}

export async function readFaqUpload(upload: Upload) {
  return attempt((await import('./formats/read-faq-file.ts')).readFaqFile, upload);
}

export async function readSheetUpload(upload: Upload) {
  return attempt((await import('./formats/read-property-sheet.ts')).readPropertySheet, upload);
}
